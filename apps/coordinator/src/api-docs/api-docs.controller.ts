import { Controller, Get, Inject, type Type } from '@nestjs/common';
import * as z from 'zod';
import { Scopes } from '../access/access.decorators';
import { Operation } from '../common/operation.decorator';
import { type ApiDocuments, apiDocumentsOf } from './documents';

export const ROOT_MODULE = Symbol('root module');

@Controller('api/v1')
export class ApiDocsController {
  private cached: ApiDocuments | undefined;

  constructor(@Inject(ROOT_MODULE) private readonly rootModule: () => Type) {}

  @Get('asyncapi.json')
  @Scopes(['read'])
  @Operation({ summary: 'The description of the events', answer: z.looseObject({}) })
  asyncApi(): object {
    return this.documents()['asyncapi.json'];
  }

  @Get('openapi.json')
  @Scopes(['read'])
  @Operation({ summary: 'This document', answer: z.looseObject({}) })
  openApi(): object {
    return this.documents()['openapi.json'];
  }

  private documents(): ApiDocuments {
    return (this.cached ??= apiDocumentsOf(this.rootModule()));
  }
}
