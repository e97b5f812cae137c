// Drafts one decision from each of tau2-bench's whole policies, and prints it for reading. There is no score.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readArguments } from './support.mjs';

const { folder, model = 'local' } = readArguments('node bench/long-policies.mjs TAU2_FOLDER [--model ID]');
const flag = { type: 'boolean' };
const answer = { ...flag, 'x-casewright-is-ground-truth': true };

const FIELDS = {
  airline: {
    booked_at: { type: 'string', format: 'date-time' },
    cabin: { enum: ['basic_economy', 'economy', 'business'] },
    any_segment_flown: flag,
    cancelled_by_airline: flag,
    insured: flag,
    reason: { enum: ['change_of_plan', 'health', 'weather'] },
    may_cancel_reservation: answer,
  },
  retail: {
    order_status: { enum: ['pending', 'processed', 'delivered', 'cancelled'] },
    reason: { enum: ['no longer needed', 'ordered by mistake', 'found it cheaper'] },
    may_cancel_order: answer,
  },
  telecom: { has_overdue_bill: flag, contract_has_ended: flag, may_lift_suspension: answer },
};

const scratch = mkdtempSync(join(tmpdir(), 'casewright-'));
for (const [id, properties] of Object.entries(FIELDS)) {
  const text = readFileSync(join(folder, 'policies', `${id}.md`), 'utf8');
  const input = { type: 'object', required: Object.keys(properties), properties };
  writeFileSync(join(scratch, 'casewright.json'), JSON.stringify({ input, specs: [{ id, text }] }));
  spawnSync(
    process.execPath,
    [fileURLToPath(new URL('../dist/cli/main.js', import.meta.url)), 'rules', scratch, '--model', model],
    { stdio: 'inherit' },
  );
}
rmSync(scratch, { recursive: true });
