import { expect, test } from 'vitest';
import { guessEffect } from './guess-effect.js';

test.each([
  ['read', 'get_refund getOrder orders.list verify_identity order_status check_in_stock get_check_in_time think'],
  ['read', 'book_search refund_status jira_issue_search refund_policy_lookup change_fee_lookup issue_read'],
  ['write', 'toggle_status post_status refund_and_list'],
  ['write', 'find_and_delete get_or_create_user update_list delete_search add_to_list changeStatus create_view'],
  [undefined, 'todo_add_to_list check_in_passenger checkOut reservar notify_buyer getaway'],
])('a name is taken for a %s', (effect, names) => {
  for (const name of names.split(' ')) expect([name, guessEffect(name)]).toEqual([name, effect]);
});
