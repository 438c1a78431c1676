# An instant agent. As the coder, it copies the files in the folder $1 into the repository.
request=$(cat)
case $request in
  *'"role":"coder"'*)
    cp -R "$1/." .
    files=$(cd "$1" && find . -type f | sed 's|^\./\(.*\)|"\1"|' | paste -sd, -)
    echo "{\"status\":\"success\",\"summary\":\"Added subtract.\",\"changed_files\":[$files]}" ;;
  *) echo '{"status":"success","verdict":"APPROVED"}' ;;
esac
