import { type Candidate, findCandidates } from '../src/index';

export function patchThatAdds(text: string): string {
  const lines = text.split('\n');
  return `@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`;
}

export function candidatesOfNewFile(path: string, text: string): Promise<Candidate[]> {
  return findCandidates([{ path, patch: patchThatAdds(text) }], () => Promise.resolve(text));
}

/** One module in each language, with something for nearly every rule. Go, Rust and Java compile as they are. */
export const SAMPLES = {
  'src/cart.ts': `#!/usr/bin/env node
const LIMIT = 20;
export function total(items: number[], code?: string): number {
  if (code === undefined || !/^[a-z]+$/.test(code)) throw new Error('no code');
  let sum = 0
  const seen = items.filter((item) => item > 0);
  for (const item of seen) {
    if (item >= LIMIT && code.trim().startsWith('big')) continue;
    else sum += item * 2;
    seen.push(item)
    ;[sum] = [Math.min(sum, 99)];
  }
  switch (code) {
    case 'half':
      return sum / 2;
  }
  return seen.length === 0 ? sum - 1 : (items[0] ?? sum);
}`,
  'cart/total.py': `import re
LIMIT = 20

def total(items, code=None, strict=False):
    """Sums the items."""
    if code is None or not re.search(r"^[a-z]+$", code):
        raise ValueError("no code")
    result = 0
    for item in sorted(one for one in items if one > 0):
        if item >= LIMIT and code.strip().startswith("big"):
            continue
        elif item not in items: result += item * 2
        del items[0]
    items.append(round(result, ndigits=strict))
    return result - 1 if code == "half" else min(result, 99)
`,
  'cart.go': `package cart

import (
	"errors"
	"strings"
)

const limit = 20

func Total(items []int, code string) (int, error) {
	valid := strings.TrimSpace(code) != ""
	if !valid || len(items) == 0 {
		return 0, errors.New("no code")
	}
	sum, seen := 0, map[int]bool{}
	for i := 0; i < len(items); i++ {
		big := items[i] >= limit
		if known := seen[i]; big && !known {
			continue
		}
		sum += items[i] * 2
		delete(seen, i)
	}
	switch code {
	case "half":
		sum--
	}
	return sum - 1, nil
}

func Label(free bool, name string) string {
	if free {
		return "free"
	}
	return name
}
`,
  'src/lib.rs': `#![deny(warnings)]
const LIMIT: usize = 20;

pub fn total(items: &[usize], code: &str) -> Option<usize> {
    let valid = code.trim().starts_with("big");
    if !valid || items.len() == 0 {
        return None;
    }
    let mut sum = 0;
    let mut seen = Vec::new();
    let step;
    step = 2;
    for i in 0..items.len() {
        if items[i] >= LIMIT && i > 0 {
            continue;
        }
        sum += items[i] * step;
        seen.push(i);
    }
    if let Some(first) = seen.first() {
        sum -= first;
    }
    match code {
        "half" => sum.checked_sub(3),
        _ => Some(sum.min(99) + 1),
    }
}
`,
  'src/main/java/Cart.java': `import java.util.*;

public class Cart {
  private final List<Integer> items;
  private boolean open;

  public Cart(List<Integer> items) {
    this.items = items;
    this.open = true;
  }

  public int total(Object given) {
    if (!(given instanceof String code)) throw new IllegalArgumentException("no code");
    int step;
    if (open && code.trim().startsWith("big")) step = 2;
    else step = 3;
    int sum = 0;
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i) >= 20 || i == 7) continue;
      sum += items.get(i) * step;
    }
    items.clear();
    String label = "n" + sum;
    return label.length() > 3 ? Math.min(sum, 99) : sum - 1;
  }
}
`,
};
