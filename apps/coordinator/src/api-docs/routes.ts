// Reads what the controllers' decorators declare, without starting the application.
import { posix } from 'node:path';
import { type DynamicModule, RequestMethod, type Type } from '@nestjs/common';
import {
  HTTP_CODE_METADATA,
  METHOD_METADATA,
  MODULE_METADATA,
  PATH_METADATA,
  ROUTE_ARGS_METADATA,
} from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { MetadataScanner, Reflector } from '@nestjs/core';
import type { Scope } from '@slipway/contracts';
import * as z from 'zod';
import { ACCESS_POLICY, type AccessPolicy, ADMIN_ONLY } from '../access/access.decorators';
import { Operation, type OperationDetails } from '../common/operation.decorator';

export const API_PREFIX = '/api/v1';

export interface ApiRoute extends OperationDetails {
  /** In lower case. */
  method: string;
  /** Under /api/v1, with parameters written as `{id}`. */
  path: string;
  /** A token needs one of these. If there are none, no token is needed. */
  scopes: readonly Scope[];
  query: z.ZodType | undefined;
  body: z.ZodType | undefined;
  /** Whether it can answer 201, which is Nest's status for a POST with no `@HttpCode`. */
  creates: boolean;
  /** Whether it answers 202 in place of 200. */
  accepts: boolean;
}

interface ControllerClass extends Type {
  prototype: Record<string, () => unknown>;
}

const reflector = new Reflector();

const RouteArguments = z.record(z.string(), z.object({ schema: z.instanceof(z.ZodType).optional() }));

/** A module comes after those that it imports. */
function modulesOf(imported: Type | DynamicModule): Type[] {
  const module = 'module' in imported ? imported.module : imported;
  const imports = reflector.get<(Type | DynamicModule)[] | undefined>(MODULE_METADATA.IMPORTS, module) ?? [];
  return [...new Set(imports.flatMap(modulesOf)), module];
}

function argumentSchema(controller: Type, methodName: string, source: RouteParamtypes): z.ZodType | undefined {
  const declared = RouteArguments.parse(Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, methodName) ?? {});
  // Nest keys each argument by its source and its index, as in "3:0".
  return Object.entries(declared).find(([key]) => key.startsWith(`${source}:`))?.[1].schema;
}

/** Null for a method that is no route, and for a route outside the API, such as a probe. */
function routeOf(controller: ControllerClass, methodName: string): ApiRoute | null {
  const handler = controller.prototype[methodName];
  const method = handler && reflector.get<RequestMethod | undefined>(METHOD_METADATA, handler);
  if (!handler || method === undefined) return null;
  const segments = [controller, handler].map((target) => reflector.get<string>(PATH_METADATA, target));
  const url = posix.join('/', ...segments).replace(/\/$/, '');
  if (!url.startsWith(`${API_PREFIX}/`)) return null;

  const details = reflector.get<OperationDetails | undefined>(Operation.KEY, handler);
  if (!details) throw new Error(`The route ${url} is not described; give it an @Operation.`);
  const access = reflector.get<AccessPolicy | undefined>(ACCESS_POLICY, handler) ?? ADMIN_ONLY;
  const status = reflector.get<unknown>(HTTP_CODE_METADATA, handler);
  return {
    ...details,
    method: RequestMethod[method].toLowerCase(),
    path: url.slice(API_PREFIX.length).replace(/:(\w+)/g, '{$1}'),
    scopes: access.type === 'token' ? access.scopes : [],
    query: argumentSchema(controller, methodName, RouteParamtypes.QUERY),
    body: argumentSchema(controller, methodName, RouteParamtypes.BODY),
    creates: method === RequestMethod.POST && status === undefined,
    accepts: status === 202,
  };
}

export function apiRoutesOf(rootModule: Type): ApiRoute[] {
  const scanner = new MetadataScanner();
  return modulesOf(rootModule)
    .flatMap((module) => reflector.get<ControllerClass[] | undefined>(MODULE_METADATA.CONTROLLERS, module) ?? [])
    .flatMap((controller) =>
      scanner.getAllMethodNames(controller.prototype).flatMap((name) => routeOf(controller, name) ?? []),
    );
}
