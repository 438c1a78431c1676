# Every role of the chaos test. A request names its case as case-NUMBER-KIND; cases.ts says what the kinds mean.
# Its argument is the loopback port at which a reviewer leaves its verdict for the judge.
set -eu
request=$(cat)
[[ $request =~ \"role\":\"([a-z-]+)\" ]] && role=${BASH_REMATCH[1]}
[[ $request =~ case-([0-9]+)-([a-z]+) ]] && number=${BASH_REMATCH[1]} kind=${BASH_REMATCH[2]}
part=1
[[ $request =~ \"task\":\{\"id\":\"([0-9]+)\" ]] && part=${BASH_REMATCH[1]}
file=src/$number-$part.sh

# No two turns write the same text, so an approval of one attempt's work does not fit another's.
write() { printf '# %s\n%b\n' "$(</proc/sys/kernel/random/uuid)" "$1" >"$file"; }
answer() { echo "{\"status\":\"success\",\"summary\":\"Done.\",$1}"; }

# Long enough for faults to find agents at work.
sleep 0.3
case $role in
  planner)
    task() { echo "{\"id\":\"$1\",\"title\":\"Part $1 of case-$number-$kind\",\"depends_on\":[$2]}"; }
    answer "\"title\":\"Add case-$number-$kind\",\"tasks\":[$(task 1 ''),$(task 2 ''),$(task 3 1,2)]" ;;
  coder)
    case $kind in
      wrong) write 'echo wrong' ;;
      unsafe) write "# UNSAFE\necho $number" ;;
      *) write "echo $number" ;;
    esac
    echo "[ \"\$(sh $file)\" = $number ]" >"test/$number-$part.sh"
    answer "\"changed_files\":[\"$file\",\"test/$number-$part.sh\"]" ;;
  fixer)
    write "echo $number"
    answer "\"changed_files\":[\"$file\"]" ;;
  reviewer)
    verdict=APPROVED findings=
    if grep -rq UNSAFE src; then
      verdict=NEEDS_CHANGES
      findings="{\"severity\":\"IMPORTANT\",\"category\":\"bug\",\"title\":\"It is unsafe\",\"file\":\"$file\"}"
    fi
    echo "$verdict $(git rev-parse 'HEAD^{tree}')" >"/dev/tcp/127.0.0.1/$1"
    answer "\"verdict\":\"$verdict\",\"findings\":[$findings]" ;;
  adjudicator)
    ids=$(grep -o '"id":"[^"]*"' <<<"${request#*\"findings\":\[}")
    judgments=$(sed 's/"id"\(.*\)/{"finding_id"\1,"valid":true,"reason":"It is there."}/' <<<"$ids" | paste -sd,)
    answer "\"judgments\":[$judgments]" ;;
  plan-reviewer) answer '"verdict":"APPROVED"' ;;
esac
