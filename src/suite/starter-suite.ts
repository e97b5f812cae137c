import { stringify } from 'yaml';
import type { AgentConfig } from '../agent/agent-config.js';
import type { Json } from '../base/json.js';
import { startOfToday } from '../base/time.js';

const ANNOTATION_HELP = `# Mark fields in the schema with x-casewright-is-session-wide: true to send them to context,
# and with x-casewright-is-ground-truth: true to keep the right answer from the agent.`;

const EXAMPLE = `${ANNOTATION_HELP}
input: # the agent's input, inline or as the path of a JSON Schema
  type: object
  required: [user_message, order_id, days_since_delivery, refund_allowed]
  properties:
    user_message: { type: string }
    order_id: { type: string, pattern: '^ORD-[0-9]{6}$' }
    days_since_delivery: { type: integer, minimum: 0, maximum: 365 }
    refund_allowed: { type: boolean, x-casewright-is-ground-truth: true }

specs:
  - id: refund-window
    text: An order is refunded up to 30 days after delivery.
    rule: # optional; with it, the expected answer is computed
      expect:
        refund_allowed: days_since_delivery <= 30
`;

const SPEC_TO_EDIT = `specs:
  # Say in plain words what the agent must do; "casewright rules" then drafts a rule from it.
  - id: my-request
    text: The agent helps with requests within its purpose, and declines others.
`;

export const AGENT_TO_ADD = `# For "casewright run":
# agent:
#   url: http://localhost:3000/chat
#   reply: $.message
`;

/** The text of a new suite file. `input` is a schema or its path; without one, the suite is a small working example. */
export function starterSuite(input?: Json, agent?: AgentConfig, toolsFile?: string): string {
  const head = `version: 1\nproduct: Customer-support agent. # what your agent is for\nnow: ${startOfToday()} # dates in the cases follow from this\n\n`;
  const schema = input === undefined ? '' : `${ANNOTATION_HELP}\n${stringify({ input })}\n`;
  const target = agent
    ? `${stringify({ agent }, { lineWidth: 0 })}  # reply: $.message # where the answer is, if not under a usual name\n`
    : AGENT_TO_ADD;
  const tools = toolsFile === undefined ? '' : `${stringify({ tools: { file: toolsFile } })}\n`;
  return `${head}${input === undefined && !agent && !tools ? EXAMPLE : schema + tools + SPEC_TO_EDIT}\n${target}`;
}
