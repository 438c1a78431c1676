# The least that makes the same change: one checkout for all, and one run of the tests. Arguments as for same-steps.sh.
set -eu
dir=$1 branch=$2 test=$3
shift 3
git worktree add --quiet -b "$branch" "$dir/work"
(
  cd "$dir/work"
  echo '{"role":"coder"}' | "$@"
  git add --all
  git commit --quiet --message 'Add subtract'
  $test
  for lens in general security; do git diff HEAD^ | "$@"; done
)
git worktree remove "$dir/work"
