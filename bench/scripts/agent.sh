# An instant agent.
request=$(cat)
case $request in
  *'"role":"coder"'*)
    echo 'exports.subtract = (a, b) => a - b;' >src/subtract.js
    echo "require('node:test')('subtracts', () => require('node:assert').equal(require('../src/subtract.js').subtract(5, 3), 2));" >test/subtract.test.js
    echo '{"status":"success","summary":"Added subtract.","changed_files":["src/subtract.js","test/subtract.test.js"]}' ;;
  *) echo '{"status":"success","verdict":"APPROVED"}' ;;
esac
