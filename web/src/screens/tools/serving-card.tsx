import type { ReactNode } from 'react';
import type { Json, JsonObject, Path } from '../../api.js';
import { useStored } from '../../hooks.js';
import { Card, Checkbox, Input } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';

export function ServingCard({ tools, set }: { tools: JsonObject; set(path: Path, value?: Json): void }): ReactNode {
  const { project, suite } = useSuite();
  // The suite has no place for the answers of tools that it doesn't serve, so the browser keeps them.
  const [parked, park] = useStored<Json>(`tool results ${project.id} ${suite}`, {});
  const isServed = 'results' in tools;
  const toggle = (isOn: boolean): void => {
    if (!isOn) park(tools.results ?? {});
    set(['results'], isOn ? parked : undefined);
  };
  const address = String(tools.address ?? 'ADDRESS').replace(/\/$/, '');
  return (
    <Card title="Serving" hint="Served tools answer from each case's facts, and every call is seen.">
      <Checkbox checked={isServed} onChange={toggle}>
        Casewright serves the tools
      </Checkbox>
      {isServed ? (
        <>
          <p>
            {tools.address === undefined
              ? 'Each conversation gets its own address on this machine, which reaches the agent'
              : 'Every conversation uses this one address, so cases run one at a time. It also reaches the agent'}{' '}
            in the header <code>x-casewright-tools-url</code>, or for a command in <code>CASEWRIGHT_TOOLS_URL</code>.
          </p>
          <pre className="example">
            {`POST ${address}/tools/NAME  takes the arguments as JSON\n${address}/mcp  offers the same tools over MCP`}
          </pre>
          <Input
            label="One fixed address, for an agent that can be given no other"
            isCode
            placeholder="http://127.0.0.1:8765"
            value={String(tools.address ?? '')}
            onChange={(text) => set(['address'], text || undefined)}
          />
        </>
      ) : (
        <p className="soft">The agent uses tools of its own, and has to report its calls in its reply.</p>
      )}
    </Card>
  );
}
