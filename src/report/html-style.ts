import { Markup } from './markup.js';

export const STYLE = new Markup(`
:root { color-scheme: light dark; --bg: #fafaf9; --card: #fff; --ink: #1c1917; --soft: #57534e; --line: #e7e5e4;
  --pass: #15803d; --fail: #c2261d; --error: #a14e07; --unscored: #6b6560 }
@media (prefers-color-scheme: dark) { :root { --bg: #141312; --card: #1d1b1a; --ink: #f0eeec; --soft: #aaa49f; --line: #33302d;
  --pass: #5fd08a; --fail: #f98b83; --error: #f2b25c; --unscored: #a09a94 } }
* { box-sizing: border-box }
body { margin: 0; background: var(--bg); color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
main { max-width: 1040px; margin: auto; padding: 32px 20px }
h1 { font-size: 24px; margin: 0 } h2 { font-size: 16px; margin: 32px 0 10px }
p, small { color: var(--soft) } a { color: inherit } code, pre { font: 13px/1.5 ui-monospace, monospace }
pre { white-space: pre-wrap; overflow-wrap: anywhere; margin: 4px 0; color: var(--soft) }
.pass { color: var(--pass) } .fail { color: var(--fail) } .error { color: var(--error) } .unscored { color: var(--unscored) }
.tiles, .charts { display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)) }
.charts { grid-template-columns: repeat(auto-fit, minmax(300px, 1fr)); align-items: start }
.card, details.case { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 10px 14px }
.tiles b { display: block; font-size: 28px }
.row { display: grid; grid-template-columns: minmax(0, 1fr) 26% auto; gap: 10px; align-items: center; font-size: 13px; padding: 2px 0; overflow-wrap: anywhere }
.row small { min-width: 44px; text-align: right } .bar { display: flex; gap: 1px; height: 10px; border-radius: 3px; overflow: hidden } .bar i { background: currentColor }
details.case { margin: 6px 0 } summary { cursor: pointer; overflow-wrap: anywhere } summary b { display: inline-block; width: 76px }
.said { white-space: pre-wrap; overflow-wrap: anywhere; border-left: 3px solid var(--line); padding: 2px 12px; margin: 10px 0 }
.said small { display: block } li { margin: 4px 0; overflow-wrap: anywhere } label { margin-right: 14px }
main:has(#show-passed:not(:checked)) .case:has(> summary .pass) { display: none }
`);
