import { Module } from '@nestjs/common';
import { SweepTimer } from './sweep-timer.service';

/** Apart from the reconciler, since the modules that ask for a sweep are ones that the reconciler imports. */
@Module({ providers: [SweepTimer], exports: [SweepTimer] })
export class SweepTimerModule {}
