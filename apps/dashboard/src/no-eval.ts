// zod compiles its parsers with `new Function`, which the page's content security policy forbids. Import this before
// any schema.
import * as z from 'zod';

z.config({ jitless: true });
