import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { ApiDocsController, ROOT_MODULE } from './api-docs.controller';

@Module({ controllers: [ApiDocsController] })
export class ApiDocsModule {
  /** Takes a function, since the root module is not yet defined while its imports are listed. */
  static describing(rootModule: () => Type): DynamicModule {
    return { module: ApiDocsModule, providers: [{ provide: ROOT_MODULE, useValue: rootModule }] };
  }
}
