import { hash } from 'node:crypto';

export function digest(data: string | Buffer): string {
  return hash('sha256', data).slice(0, 16);
}
