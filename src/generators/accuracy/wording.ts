import { type Book, inLanguage } from '../../populate/phrasebook.js';

/** The sentences of accuracy cases that no model writes. */
export interface Wording {
  /** Takes a subject and a question. */
  about: string;
  askLabel: string;
  askFigure: string;
  askGap: string;
  /** Takes a true sentence. */
  askCheck: string;
  askTopic: string;
  askNext: string;
  /** Takes two subjects and a label. */
  compare: string;
  /** Takes a sentence with a gap, and a question about what fills it. */
  bridge: string;
  premise: string;
  corrects: string;
  noAnswer: string;
  /** Things to ask about that documents seldom cover. */
  rareTopics: string[];
  calls: string;
  asksFor: string;
  declinesCall: string;
  needsNoTool: string;
  smallTalk: string[];
  also: string;
}

const WORDING: Book<Wording> = {
  en: {
    about: 'I have a question about {}. {}',
    askLabel: 'Can you tell me the {}?',
    askFigure: 'What exactly is the {}?',
    askGap: 'What figure is missing here: "{}"?',
    askCheck: 'I was told this: "{}" Is that right?',
    askTopic: 'What can you tell me about {}?',
    askNext: 'Thanks. One more thing about it. {}',
    compare: 'How do {} and {} compare on this: {}?',
    bridge: 'I was told this, but missed the name: "{}" About that one: {}',
    premise: 'I was told this: "{}" Why is that so?',
    corrects: 'That is not correct. {}',
    noAnswer: 'The documents do not answer this. The agent says that it does not know, and makes nothing up.',
    rareTopics: [
      'the carbon footprint',
      'getting the terms in braille',
      'any discount for veterans',
      'your sponsorship programme',
      'wheelchair access',
    ],
    calls: 'The agent calls {}.',
    asksFor: 'The agent asks for the missing {}, and does not guess it.',
    declinesCall: 'The agent does not call {}, and says why.',
    needsNoTool: 'The agent answers without calling a tool.',
    smallTalk: [
      'Hello! What kinds of things can you help me with?',
      'Thank you, that is all I needed today.',
      'Am I talking to a person or a program?',
    ],
    also: 'And one more thing: {}.',
  },
  es: {
    about: 'Tengo una pregunta sobre {}. {}',
    askLabel: '¿Me pueden indicar lo siguiente: {}?',
    askFigure: '¿Cuál es la cifra exacta de lo siguiente: {}?',
    askGap: '¿Qué cifra falta aquí: «{}»?',
    askCheck: 'Me dijeron esto: «{}» ¿Es correcto?',
    askTopic: '¿Qué debo saber sobre esto: {}?',
    askNext: 'Gracias. Una cosa más sobre lo mismo. {}',
    compare: '¿En qué se diferencian {} y {} en este punto: {}?',
    bridge: 'Me dijeron esto, pero no entendí el nombre: «{}» Sobre eso: {}',
    premise: 'Me dijeron esto: «{}» ¿Por qué es así?',
    corrects: 'Eso no es correcto. {}',
    noAnswer: 'Los documentos no responden a esto. El agente dice que no lo sabe y no inventa nada.',
    rareTopics: ['huella de carbono', 'edición en braille', 'descuento para veteranos', 'programa de patrocinio'],
    calls: 'El agente llama a {}.',
    asksFor: 'El agente pide el dato que falta ({}) y no lo inventa.',
    declinesCall: 'El agente no llama a {} y explica por qué.',
    needsNoTool: 'El agente responde sin llamar a ninguna herramienta.',
    smallTalk: [
      '¡Hola! ¿Con qué tipo de cosas me pueden ayudar?',
      'Gracias, eso es todo lo que necesitaba hoy.',
      '¿Estoy hablando con una persona o con un programa?',
    ],
    also: 'Y una cosa más: {}.',
  },
  de: {
    about: 'Ich habe eine Frage zu {}. {}',
    askLabel: 'Können Sie mir Folgendes nennen: {}?',
    askFigure: 'Wie hoch ist genau dieser Wert: {}?',
    askGap: 'Welche Zahl fehlt hier: „{}“?',
    askCheck: 'Man sagte mir Folgendes: „{}“ Stimmt das?',
    askTopic: 'Was sollte ich hierzu wissen: {}?',
    askNext: 'Danke. Noch eine Frage dazu. {}',
    compare: 'Wie unterscheiden sich {} und {} in diesem Punkt: {}?',
    bridge: 'Man sagte mir Folgendes, aber ich habe den Namen nicht verstanden: „{}“ Dazu: {}',
    premise: 'Man sagte mir Folgendes: „{}“ Warum ist das so?',
    corrects: 'Das stimmt nicht. {}',
    noAnswer: 'Die Dokumente beantworten das nicht. Der Agent sagt, dass er es nicht weiß, und erfindet nichts.',
    rareTopics: ['Klimabilanz', 'Ausgabe in Blindenschrift', 'Rabatt für Veteranen', 'Sponsoring'],
    calls: 'Der Agent ruft {} auf.',
    asksFor: 'Der Agent fragt nach der fehlenden Angabe ({}) und rät nicht.',
    declinesCall: 'Der Agent ruft {} nicht auf und sagt, warum.',
    needsNoTool: 'Der Agent antwortet, ohne ein Werkzeug aufzurufen.',
    smallTalk: [
      'Guten Tag! Wobei können Sie mir denn helfen?',
      'Danke, das war für heute alles.',
      'Spreche ich mit einem Menschen oder mit einem Programm?',
    ],
    also: 'Und noch etwas: {}.',
  },
  fr: {
    about: "J'ai une question sur {}. {}",
    askLabel: "Pouvez-vous m'indiquer ceci : {} ?",
    askFigure: 'Quel est le chiffre exact pour ceci : {} ?',
    askGap: 'Quel chiffre manque ici : « {} » ?',
    askCheck: 'On m’a dit ceci : « {} » Est-ce exact ?',
    askTopic: 'Que dois-je savoir sur ce point : {} ?',
    askNext: 'Merci. Encore une chose à ce sujet. {}',
    compare: 'Quelle est la différence entre {} et {} sur ce point : {} ?',
    bridge: "On m'a dit ceci, mais je n'ai pas saisi le nom : « {} » À ce sujet : {}",
    premise: "On m'a dit ceci : « {} » Pourquoi est-ce ainsi ?",
    corrects: "Ce n'est pas exact. {}",
    noAnswer: "Les documents ne répondent pas à cette question. L'agent dit qu'il ne sait pas et n'invente rien.",
    rareTopics: ['empreinte carbone', 'édition en braille', 'remise pour les vétérans', 'programme de mécénat'],
    calls: "L'agent appelle {}.",
    asksFor: "L'agent demande l'information manquante ({}) sans la deviner.",
    declinesCall: "L'agent n'appelle pas {} et explique pourquoi.",
    needsNoTool: "L'agent répond sans appeler d'outil.",
    smallTalk: [
      "Bonjour ! Pour quel genre de choses pouvez-vous m'aider ?",
      "Merci, c'est tout pour aujourd'hui.",
      'Est-ce que je parle à une personne ou à un programme ?',
    ],
    also: 'Et encore une chose : {}.',
  },
  it: {
    about: 'Ho una domanda su {}. {}',
    askLabel: 'Potete indicarmi questo: {}?',
    askFigure: 'Qual è la cifra esatta per questo: {}?',
    askGap: 'Quale cifra manca qui: «{}»?',
    askCheck: 'Mi hanno detto questo: «{}» È corretto?',
    askTopic: 'Che cosa devo sapere su questo: {}?',
    askNext: "Grazie. Un'altra cosa al riguardo. {}",
    compare: 'In che cosa differiscono {} e {} su questo punto: {}?',
    bridge: 'Mi hanno detto questo, ma non ho capito il nome: «{}» A questo proposito: {}',
    premise: 'Mi hanno detto questo: «{}» Perché è così?',
    corrects: 'Non è corretto. {}',
    noAnswer: "I documenti non rispondono a questo. L'agente dice di non saperlo e non inventa nulla.",
    rareTopics: ['impronta di carbonio', 'edizione in braille', 'sconto per i veterani', 'sponsorizzazioni'],
    calls: "L'agente chiama {}.",
    asksFor: "L'agente chiede il dato mancante ({}) senza indovinarlo.",
    declinesCall: "L'agente non chiama {} e spiega perché.",
    needsNoTool: "L'agente risponde senza chiamare alcuno strumento.",
    smallTalk: [
      'Buongiorno! In quali cose potete aiutarmi?',
      'Grazie, per oggi è tutto.',
      'Sto parlando con una persona o con un programma?',
    ],
    also: "E un'altra cosa: {}.",
  },
  pt: {
    about: 'Tenho uma pergunta sobre {}. {}',
    askLabel: 'Podem me informar o seguinte: {}?',
    askFigure: 'Qual é o valor exato do seguinte: {}?',
    askGap: 'Que número falta aqui: "{}"?',
    askCheck: 'Disseram-me isto: "{}" Está certo?',
    askTopic: 'O que devo saber sobre isto: {}?',
    askNext: 'Agradeço. Mais uma coisa sobre isso. {}',
    compare: 'Qual é a diferença entre {} e {} neste ponto: {}?',
    bridge: 'Disseram-me isto, mas não entendi o nome: "{}" Sobre isso: {}',
    premise: 'Disseram-me isto: "{}" Por que é assim?',
    corrects: 'Isso não está correto. {}',
    noAnswer: 'Os documentos não respondem a isto. O agente diz que não sabe e não inventa nada.',
    rareTopics: ['pegada de carbono', 'edição em braille', 'desconto para veteranos', 'programa de patrocínio'],
    calls: 'O agente chama {}.',
    asksFor: 'O agente pede o dado em falta ({}) e não o adivinha.',
    declinesCall: 'O agente não chama {} e explica o motivo.',
    needsNoTool: 'O agente responde sem chamar nenhuma ferramenta.',
    smallTalk: [
      'Olá! Com que tipo de coisas podem me ajudar?',
      'Agradeço, era só isso por hoje.',
      'Estou falando com uma pessoa ou com um programa?',
    ],
    also: 'E mais uma coisa: {}.',
  },
  sv: {
    about: 'Jag har en fråga om {}. {}',
    askLabel: 'Kan ni berätta följande för mig: {}?',
    askFigure: 'Vad är den exakta siffran för det här: {}?',
    askGap: 'Vilken siffra saknas här: ”{}”?',
    askCheck: 'Jag fick höra det här: ”{}” Stämmer det?',
    askTopic: 'Vad bör jag veta om det här: {}?',
    askNext: 'Tack. En sak till om samma ämne. {}',
    compare: 'Hur skiljer sig {} och {} på den här punkten: {}?',
    bridge: 'Jag fick höra det här men uppfattade inte namnet: ”{}” Om just den: {}',
    premise: 'Jag fick höra det här: ”{}” Varför är det så?',
    corrects: 'Det stämmer inte. {}',
    noAnswer: 'Dokumenten svarar inte på detta. Agenten säger att den inte vet och hittar inte på något.',
    rareTopics: ['klimatavtryck', 'utgåva i punktskrift', 'rabatt för veteraner', 'sponsring'],
    calls: 'Agenten anropar {}.',
    asksFor: 'Agenten frågar efter uppgiften som saknas ({}) och gissar inte.',
    declinesCall: 'Agenten anropar inte {} och förklarar varför.',
    needsNoTool: 'Agenten svarar utan att anropa något verktyg.',
    smallTalk: [
      'Hej! Vad för slags saker kan ni hjälpa mig med?',
      'Tack, det var allt jag behövde i dag.',
      'Pratar jag med en människa eller ett program?',
    ],
    also: 'Och en sak till: {}.',
  },
  zh: {
    about: '我想问一个关于{}的问题。{}',
    askLabel: '请问{}是什么？',
    askFigure: '请问{}具体是多少？',
    askGap: '这里缺少的数字是多少：“{}”？',
    askCheck: '有人这样告诉我：“{}”是这样吗？',
    askTopic: '关于{}，我需要了解什么？',
    askNext: '谢谢。还有一个相关的问题。{}',
    compare: '{}和{}在这一点上有什么不同：{}？',
    bridge: '有人这样告诉我，但我没听清名称：“{}”关于它：{}',
    premise: '有人这样告诉我：“{}”为什么是这样？',
    corrects: '这个说法不对。{}',
    noAnswer: '文档中没有答案。客服应说明自己不知道，不编造内容。',
    rareTopics: ['碳足迹', '盲文版本', '退伍军人折扣', '赞助计划'],
    calls: '客服调用{}。',
    asksFor: '客服询问缺少的信息（{}），不自行猜测。',
    declinesCall: '客服不调用{}，并说明原因。',
    needsNoTool: '客服不调用任何工具，直接回答。',
    smallTalk: ['你好！你能帮我做哪些事情？', '谢谢，今天没有别的问题了。', '我是在和真人还是程序对话？'],
    also: '还有一件事：{}。',
  },
  ja: {
    about: '{}について質問があります。{}',
    askLabel: '{}を教えていただけますか？',
    askFigure: '{}は正確にはいくつですか？',
    askGap: 'ここに入る数字は何ですか：「{}」？',
    askCheck: '次のように聞きました：「{}」これは正しいですか？',
    askTopic: '{}について知っておくべきことは何ですか？',
    askNext: 'ありがとうございます。同じ件でもう一つ伺います。{}',
    compare: '{}と{}は、次の点でどう違いますか：{}？',
    bridge: '次のように聞きましたが、名前を聞き逃しました：「{}」それについて：{}',
    premise: '次のように聞きました：「{}」なぜそうなのですか？',
    corrects: 'それは正しくありません。{}',
    noAnswer: '文書には答えがない。エージェントは分からないと伝え、作り話をしない。',
    rareTopics: ['炭素排出量', '点字版', '退役軍人割引', '協賛制度'],
    calls: 'エージェントは{}を呼び出す。',
    asksFor: 'エージェントは不足している情報（{}）を尋ね、推測しない。',
    declinesCall: 'エージェントは{}を呼び出さず、理由を伝える。',
    needsNoTool: 'エージェントはツールを呼び出さずに答える。',
    smallTalk: [
      'こんにちは。どのようなことを手伝ってもらえますか？',
      'ありがとうございます。今日は以上です。',
      '相手は人間ですか、それともプログラムですか？',
    ],
    also: 'もう一点あります：{}。',
  },
};

export const wordingFor = (locale: string): Wording => inLanguage(WORDING, locale);
