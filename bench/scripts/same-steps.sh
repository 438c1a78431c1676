# What Slipway does for a small change, with no records, sandbox or gates. Arguments: a folder, a branch, the test, the agent.
set -eu
dir=$1 branch=$2 test=$3
shift 3
base=$(git rev-parse HEAD)
checkout() { git worktree add --quiet --detach "$dir/$1" "$2"; }

# A warm run checks out the base, and finds that its tests have passed before.
checkout base "$base"

checkout coder "$base"
(cd "$dir/coder" && echo '{"role":"coder"}' | "$@" && git add --all && git commit --quiet --message 'Add subtract')
commit=$(git -C "$dir/coder" rev-parse HEAD)

checkout tests "$commit"
(cd "$dir/tests" && $test && git diff --quiet)
# The new tests have to fail without the change.
checkout proof "$base"
(cd "$dir/proof" && git checkout --quiet "$commit" -- test && ! $test)

for lens in general security; do
  checkout "$lens" "$commit"
  (cd "$dir/$lens" && git diff "$base" | "$@" && git status --porcelain)
done

git branch "$branch" "$commit"
for name in base coder tests proof general security; do git worktree remove --force "$dir/$name"; done
