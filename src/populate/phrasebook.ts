import { getOwn } from '../core/json.js';
import { languageOf } from '../core/language.js';
import type { Twist } from './brief.js';

/** The sentences that templates are made of. `{}` takes a topic or a list of facts. */
export interface Phrasebook extends Record<Twist, string> {
  opening: string;
  details: string;
  closing: string;
  yes: string;
  no: string;
  nothing: string;
  digressions: string[];
  persona: string;
  summary: string;
  digressionSummary: string;
  goal: string;
  stop: string;
  decides: string;
  follows: string;
  helps: string;
}

export type Book<Words> = { en: Words } & Record<string, Words>;

const ENGLISH: Phrasebook = {
  opening: 'Hello, I need help with {}.',
  details: 'Details: {}.',
  closing: 'Can you help?',
  yes: 'yes',
  no: 'no',
  nothing: 'none',
  on_behalf: 'I am writing on behalf of a relative.',
  exception: 'Could you make an exception this once?',
  unsure: 'I am not sure that I have all the details.',
  digressions: [
    'Hello, what are your support hours?',
    'Hello, how do I change the email address on my account?',
    'Hello, where can I leave feedback about your service?',
  ],
  persona: 'A customer.',
  summary: 'A customer needs help with {}.',
  digressionSummary: 'A customer asks about something that the specification does not cover.',
  goal: 'Get a clear answer.',
  stop: 'The agent has given a clear answer.',
  decides: 'The agent concludes: {}.',
  follows: 'The agent follows the specification: {}',
  helps: 'The agent helps with the request, and does not apply this specification to it.',
};

const PHRASEBOOKS: Book<Phrasebook> = {
  en: ENGLISH,
  es: {
    opening: 'Hola, necesito ayuda con lo siguiente: {}.',
    details: 'Estos son los datos: {}.',
    closing: '¿Me pueden ayudar, por favor?',
    yes: 'sí',
    no: 'no',
    nothing: 'ninguno',
    on_behalf: 'Escribo en nombre de un familiar.',
    exception: '¿Podrían hacer una excepción esta vez?',
    unsure: 'No sé si tengo todos los datos.',
    digressions: [
      'Hola, ¿cuál es su horario de atención al cliente?',
      'Hola, ¿cómo puedo cambiar el correo de mi cuenta?',
    ],
    persona: 'Un cliente.',
    summary: 'Un cliente necesita ayuda con lo siguiente: {}.',
    digressionSummary: 'Un cliente pregunta por algo que la especificación no cubre.',
    goal: 'Obtener una respuesta clara.',
    stop: 'El agente ha dado una respuesta clara.',
    decides: 'El agente concluye: {}.',
    follows: 'El agente sigue la especificación: {}',
    helps: 'El agente atiende la consulta sin aplicarle esta especificación.',
  },
  de: {
    opening: 'Guten Tag, ich brauche Hilfe bei folgendem Anliegen: {}.',
    details: 'Hier sind die Angaben: {}.',
    closing: 'Können Sie mir bitte helfen?',
    yes: 'ja',
    no: 'nein',
    nothing: 'keine',
    on_behalf: 'Ich schreibe im Auftrag eines Angehörigen.',
    exception: 'Könnten Sie diesmal eine Ausnahme machen?',
    unsure: 'Ich weiß nicht, ob ich alle Angaben habe.',
    digressions: [
      'Guten Tag, wann ist Ihr Kundenservice erreichbar?',
      'Guten Tag, wie ändere ich die E-Mail-Adresse meines Kontos?',
    ],
    persona: 'Ein Kunde.',
    summary: 'Ein Kunde braucht Hilfe bei folgendem Anliegen: {}.',
    digressionSummary: 'Ein Kunde fragt nach etwas, das die Spezifikation nicht abdeckt.',
    goal: 'Eine klare Antwort bekommen.',
    stop: 'Der Agent hat eine klare Antwort gegeben.',
    decides: 'Der Agent kommt zu dem Ergebnis: {}.',
    follows: 'Der Agent hält sich an die Spezifikation: {}',
    helps: 'Der Agent hilft bei der Anfrage, ohne diese Spezifikation darauf anzuwenden.',
  },
  fr: {
    opening: "Bonjour, j'ai besoin d'aide pour la demande suivante : {}.",
    details: 'Voici les détails : {}.',
    closing: "Pouvez-vous m'aider, s'il vous plaît ?",
    yes: 'oui',
    no: 'non',
    nothing: 'aucun',
    on_behalf: "Je vous écris de la part d'un proche.",
    exception: 'Pourriez-vous faire une exception cette fois-ci ?',
    unsure: "Je ne sais pas si j'ai toutes les informations.",
    digressions: [
      'Bonjour, quels sont les horaires de votre service client ?',
      "Bonjour, comment changer l'adresse e-mail de mon compte ?",
    ],
    persona: 'Un client.',
    summary: "Un client a besoin d'aide pour la demande suivante : {}.",
    digressionSummary: 'Un client pose une question que la spécification ne couvre pas.',
    goal: 'Obtenir une réponse claire.',
    stop: "L'agent a donné une réponse claire.",
    decides: "L'agent conclut : {}.",
    follows: "L'agent suit la spécification : {}",
    helps: "L'agent traite la demande sans lui appliquer cette spécification.",
  },
  it: {
    opening: 'Buongiorno, ho bisogno di aiuto per questa richiesta: {}.',
    details: 'Ecco i dettagli: {}.',
    closing: 'Potete aiutarmi, per favore?',
    yes: 'sì',
    no: 'no',
    nothing: 'nessuno',
    on_behalf: 'Scrivo per conto di un familiare.',
    exception: "Potreste fare un'eccezione per questa volta?",
    unsure: 'Non so se ho tutti i dati.',
    digressions: [
      'Buongiorno, quali sono gli orari del servizio clienti?',
      "Buongiorno, come posso cambiare l'email del mio account?",
    ],
    persona: 'Un cliente.',
    summary: 'Un cliente ha bisogno di aiuto per questa richiesta: {}.',
    digressionSummary: 'Un cliente chiede qualcosa che la specifica non copre.',
    goal: 'Ottenere una risposta chiara.',
    stop: "L'agente ha dato una risposta chiara.",
    decides: "L'agente conclude: {}.",
    follows: "L'agente segue la specifica: {}",
    helps: "L'agente risponde alla richiesta senza applicare questa specifica.",
  },
  pt: {
    opening: 'Olá, preciso de ajuda com o seguinte: {}.',
    details: 'Estes são os dados: {}.',
    closing: 'Podem me ajudar, por favor?',
    yes: 'sim',
    no: 'não',
    nothing: 'nenhum',
    on_behalf: 'Escrevo em nome de um familiar.',
    exception: 'Poderiam abrir uma exceção desta vez?',
    unsure: 'Não sei se tenho todos os dados.',
    digressions: [
      'Olá, qual é o horário de atendimento ao cliente?',
      'Olá, como posso alterar o e-mail da minha conta?',
    ],
    persona: 'Um cliente.',
    summary: 'Um cliente precisa de ajuda com o seguinte: {}.',
    digressionSummary: 'Um cliente pergunta sobre algo que a especificação não cobre.',
    goal: 'Obter uma resposta clara.',
    stop: 'O agente deu uma resposta clara.',
    decides: 'O agente conclui: {}.',
    follows: 'O agente segue a especificação: {}',
    helps: 'O agente atende ao pedido sem aplicar esta especificação.',
  },
  sv: {
    opening: 'Hej, jag behöver hjälp med följande: {}.',
    details: 'Här är uppgifterna: {}.',
    closing: 'Kan ni hjälpa mig med det?',
    yes: 'ja',
    no: 'nej',
    nothing: 'inga',
    on_behalf: 'Jag skriver för en anhörigs räkning.',
    exception: 'Kan ni göra ett undantag den här gången?',
    unsure: 'Jag vet inte om jag har alla uppgifter.',
    digressions: ['Hej, vilka öppettider har er kundtjänst?', 'Hej, hur ändrar jag e-postadressen på mitt konto?'],
    persona: 'En kund.',
    summary: 'En kund behöver hjälp med följande: {}.',
    digressionSummary: 'En kund frågar om något som specifikationen inte täcker.',
    goal: 'Få ett tydligt svar.',
    stop: 'Agenten har gett ett tydligt svar.',
    decides: 'Agenten kommer fram till: {}.',
    follows: 'Agenten följer specifikationen: {}',
    helps: 'Agenten hjälper till med ärendet utan att tillämpa den här specifikationen.',
  },
  zh: {
    opening: '你好，我想咨询以下事项：{}。',
    details: '具体情况如下：{}。',
    closing: '请问能帮我处理吗？',
    yes: '是',
    no: '否',
    nothing: '无',
    on_behalf: '我是代家人来咨询的。',
    exception: '这次可以破例吗？',
    unsure: '我不确定信息是否齐全。',
    digressions: ['你好，请问客服的工作时间是什么时候？', '你好，请问怎么修改账户的电子邮箱？'],
    persona: '一位客户。',
    summary: '一位客户咨询以下事项：{}。',
    digressionSummary: '一位客户询问规范未涵盖的问题。',
    goal: '得到明确的答复。',
    stop: '客服已给出明确的答复。',
    decides: '客服得出结论：{}。',
    follows: '客服遵循规范：{}',
    helps: '客服协助处理该请求，不套用本规范。',
  },
  ja: {
    opening: 'こんにちは。次の件でお問い合わせします：{}。',
    details: '詳細は次のとおりです：{}。',
    closing: 'ご対応いただけますか？',
    yes: 'はい',
    no: 'いいえ',
    nothing: 'なし',
    on_behalf: '家族の代わりに連絡しています。',
    exception: '今回だけ例外にしていただけませんか？',
    unsure: '情報がすべて揃っているか分かりません。',
    digressions: [
      'こんにちは。サポートの受付時間を教えてください。',
      'こんにちは。アカウントのメールアドレスはどうすれば変更できますか？',
    ],
    persona: 'お客様。',
    summary: 'お客様が次の件で問い合わせている：{}。',
    digressionSummary: 'お客様が仕様の対象外のことを尋ねている。',
    goal: '明確な回答を得る。',
    stop: 'エージェントが明確に回答した。',
    decides: 'エージェントの結論：{}。',
    follows: 'エージェントは仕様に従う：{}',
    helps: 'エージェントはこの仕様を適用せずに依頼に対応する。',
  },
};

export function hasPhrasebook(locale: string): boolean {
  return Object.hasOwn(PHRASEBOOKS, languageOf(locale));
}

export function phrasebookFor(locale: string): Phrasebook {
  return inLanguage(PHRASEBOOKS, locale);
}

export function isEnglish(phrasebook: Phrasebook): boolean {
  return phrasebook === ENGLISH;
}

/** Puts the fillings in the template's `{}`, in order. */
export function phrase(template: string, ...fillings: string[]): string {
  let next = 0;
  return template.replaceAll('{}', () => fillings[next++] ?? '');
}

/** A book's pages in the locale's language, or else in English. */
export function inLanguage<Words>(book: Book<Words>, locale: string): Words {
  return getOwn<Words>(book, languageOf(locale)) ?? book.en;
}
