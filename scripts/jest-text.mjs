// Gives tests the text imports that the bundler gives the product.
export default {
  process: (text) => ({ code: `export default ${JSON.stringify(text)};` }),
};
