// Prompts, workflows and migrations are imported as text, so that a bundle needs no files beside it.
declare module '*.md' {
  const text: string;
  export default text;
}
declare module '*.yml' {
  const text: string;
  export default text;
}
declare module '*.sql' {
  const text: string;
  export default text;
}
