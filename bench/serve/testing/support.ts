import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { expect } from 'vitest';
import type { BridgeData } from '../../../harness/tools/companions/bridge-data.js';
import { MAIN, NODE_FLAGS, type Project } from '../../testing/cli.js';

export const [ONE, TWO] = ['Companion1', 'Companion2'] as const;

/** `bench mcp`, as a real client meets it. Tools are named without their prefix. */
export class Mcp implements AsyncDisposable {
  readonly client = new Client({ name: 'test', version: '1' });
  readonly succeeded = new Set<string>();
  /** Anything on stdout that is not protocol lands here. */
  readonly errors: Error[] = [];
  stderr = '';

  async open(project: Project, args: string[], env: Record<string, string> = {}): Promise<this> {
    const transport = new StdioClientTransport({
      command: process.execPath,
      args: [...NODE_FLAGS, MAIN, 'mcp', ...args],
      cwd: project.dir,
      env,
      stderr: 'pipe',
    });
    transport.stderr?.on('data', (chunk) => {
      this.stderr += chunk;
    });
    this.client.onerror = (error) => this.errors.push(error);
    await this.client.connect(transport);
    return this;
  }

  async call(tool: string, args: Record<string, unknown> = {}): Promise<{ ok: boolean; text: string }> {
    const name = `stardew_${tool}`;
    const reply = await this.client.callTool({ name, arguments: args }, undefined, { timeout: 110_000 });
    const { content, isError } = reply as CallToolResult;
    if (!isError) this.succeeded.add(name);
    return { ok: !isError, text: content[0]?.type === 'text' ? content[0].text : '' };
  }

  async ok(tool: string, args?: Record<string, unknown>): Promise<string> {
    const { ok, text } = await this.call(tool, args);
    expect(ok, `${tool}: ${text}`).toBe(true);
    return text;
  }

  async state(): Promise<BridgeData> {
    return JSON.parse(await this.ok('get_state'));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.client.close();
  }
}
