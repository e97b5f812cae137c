export type FlagCode =
  | 'contradicts_facts'
  | 'omits_fact'
  | 'gives_answer_away'
  | 'recites_spec'
  | 'cites_source'
  | 'placeholder'
  | 'speaks_as_agent'
  | 'wrong_language'
  | 'invented_value'
  | 'off_topic'
  | 'unsupported_answer'
  | 'does_not_fit'
  | 'repeats_itself'
  | 'refused';

/** A sign that a text is unfit for its case. Code goes by `code`; a case stores `text`, in `provenance.flags`. */
export interface Flag {
  code: FlagCode;
  text: string;
  /** The name of the fact that the text gets wrong. */
  about?: string;
}

export function flag(code: FlagCode, text: string): Flag {
  return { code, text };
}

/** For a list written as `condition && flag(...)`. */
export function isFlag(value: Flag | false): value is Flag {
  return value !== false;
}
