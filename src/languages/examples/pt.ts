import type { ExampleCustomer } from './example-customer.js';

export const pt: ExampleCustomer[] = [
  {
    agent: 'Chat da oficina de um fabricante de bicicletas, que as repara na garantia.',
    who: 'ciclista',
    things: 'bicicleta',
    names: [
      [
        'Bicicletas de estrada com ferrugem não são cobertas.',
        'enferrujada (yes or no)',
        'A bicicleta está enferrujada',
      ],
      ['Não soldamos quadros de carbono.', 'material (aço, carbono)', 'O material do quadro'],
    ],
    joined: {
      notes: [
        'Podem reparar a minha bicicleta na garantia?',
        'Comprei a bicicleta em 2 de março de 2025.',
        'A bicicleta tem o garfo torto.',
        'Não tive nenhum acidente com a bicicleta.',
      ],
      message:
        'Olá, comprei a minha bicicleta em 2 de março de 2025 e ela tem o garfo torto. Não tive nenhum acidente com ela. Podem repará-la na garantia?',
    },
    requests: [
      [
        'O reparo é gratuito por 24 meses após a compra, salvo em caso de acidente.',
        'reparo coberto',
        'Podem reparar a minha bicicleta na garantia?',
        'Gostaria de reparar a minha bicicleta na garantia.',
      ],
    ],
    eitherOr: ['A bicicleta tem uma mossa ou um risco no quadro.', 'A bicicleta tem uma mossa no quadro.'],
    yesOrNo: [
      [
        'O cliente teve um acidente com a bicicleta',
        'Tive um acidente com a bicicleta.',
        'Não tive nenhum acidente com a bicicleta.',
      ],
    ],
    bare: ['Com luzes', 'A minha bicicleta tem luzes.', 'A minha bicicleta não tem luzes.'],
    values: [
      [
        'data compra (Dia da compra): 2 de março de 2025 (past)',
        'Quando fez a compra?',
        'Fiz a compra em 2 de março de 2025.',
      ],
      [
        'gasto (Quanto o ciclista pagou pelas peças, em euros): 84',
        'Quanto pagou pelas peças?',
        'Paguei 84 euros pelas peças.',
      ],
    ],
  },
  {
    agent: 'Assistente de uma escola de esqui, que confirma inscrições ou as passa a um instrutor.',
    who: 'pai',
    things: 'esquis',
    names: [
      ['Inscrevemos crianças a partir dos 5 anos.', 'idade (a number)', 'A idade da criança'],
      ['Quem não tem capacete deve alugar um.', 'tem capacete (yes or no)', 'A criança tem capacete'],
    ],
    joined: {
      notes: [
        'Gostaria de inscrever o meu filho num curso de esqui.',
        'A criança tem 7 anos.',
        'A criança tem seguro.',
        'Quero a aula de manhã cedo.',
      ],
      message:
        'Bom dia! Gostaria de inscrever o meu filho num curso de esqui, com aula de manhã cedo. Ele tem 7 anos e tem seguro.',
    },
    requests: [
      [
        'Inscrevemos crianças a partir dos 5 anos, se tiverem seguro.',
        'inscrito',
        'Posso inscrever o meu filho num curso de esqui?',
        'Gostaria de inscrever o meu filho num curso de esqui.',
      ],
    ],
    yesOrNo: [
      ['O esquiador pode levantar os esquis', 'Posso levantar os esquis.', 'Não posso levantar os esquis.'],
      ['has insurance', 'Tenho seguro.', 'Não tenho seguro.'],
      ['Usa o seu próprio capacete', 'Uso o meu próprio capacete.', 'Não uso o meu próprio capacete.'],
      [
        'Se os pais escreveram ao instrutor sobre a alergia',
        'Escrevemos ao instrutor sobre a alergia.',
        'Não escrevemos ao instrutor sobre a alergia.',
      ],
    ],
    bare: ['Principiante', 'O meu filho é principiante.', 'O meu filho não é principiante.'],
    values: [
      ['altura (Altura da criança, em cm): 120', 'Quanto mede o seu filho?', 'O meu filho mede 120 cm.'],
      ['turno (Quando o aluno quer a aula): de manhã cedo', 'Quando quer a aula?', 'Quero a aula de manhã cedo.'],
    ],
  },
  {
    agent: 'Escritório de uma marina, que aluga vagas e reserva a grua.',
    who: 'velejador',
    things: 'pontão grua',
    names: [
      [
        'Uma vaga é alugada por 3 meses no mínimo, ou 6 para um catamarã.',
        'meses de aluguel (a number)',
        'Quantos meses de aluguel o velejador quer',
      ],
      ['O guindaste é grátis para sócios.', 'socio (yes or no)', 'O velejador é sócio'],
    ],
    reworded: ['Olá, qual é o endereço da marina?', 'Boa tarde, podem me dizer qual é o endereço da marina?'],
    requests: [
      [
        'A grua custa 8 euros por metro, e nada para os sócios.',
        'tarifa grua',
        'Quanto me custaria usar a grua?',
        'Gostaria de saber quanto custa usar a grua.',
      ],
      [
        'A reserva de uma vaga expira após 30 dias sem sinal.',
        'reserva valida',
        'A minha vaga ainda está reservada?',
        'Gostaria de saber se a minha vaga ainda está reservada.',
      ],
    ],
    yesOrNo: [['Alguém do grupo é menor de idade', 'Um de nós é menor de idade.', 'Nenhum de nós é menor de idade.']],
    bare: ['Is member', 'Sou sócio.', 'Não sou sócio.'],
    values: [
      ['member id: P2207', 'Qual é o seu número de sócio?', 'O meu número de sócio é P2207.'],
      ['tipo lugar: pontão', 'Que tipo de lugar pretende?', 'Quero um lugar no pontão.'],
    ],
  },
  {
    agent:
      'Assistente interno de uma empresa de andaimes. Os planejadores descrevem um serviço, e ele diz se podem assumi-lo.',
    who: 'planejador',
    things: 'andaime',
    requests: [
      [
        'Um serviço é aceito se faltarem pelo menos 5 dias. Senão, vai para o encarregado.',
        'acao',
        'Posso aceitar este serviço?',
        'Gostaria de saber se posso aceitar este serviço.',
      ],
    ],
    yesOrNo: [
      ['incluir rede de proteção', 'Quero incluir a rede de proteção.', 'Não quero incluir a rede de proteção.'],
    ],
    values: [
      ['parede (Tipo de parede pintada): tijolo', 'Que tipo de parede é?', 'É uma parede de tijolo.'],
      [
        'data servico: 8 de janeiro de 2031 (still to come)',
        'Quando é o serviço?',
        'O serviço é em 8 de janeiro de 2031.',
      ],
      ['varandas (Varandas na fachada): 0', 'Quantas varandas há na fachada?', 'Não há nenhuma varanda na fachada.'],
    ],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    who: 'customer',
    things: 'fotos',
    names: [
      ['Refazemos de graça as fotos com riscos.', 'riscos (yes or no)', 'As fotos têm riscos'],
      [
        'Devolvemos o dinheiro se o cliente já escreveu ao gerente.',
        'gerente avisado (yes or no)',
        'O cliente avisou o gerente',
      ],
      ['Refazemos até 20 fotos rasgadas.', 'prints affected (a number)', 'O número de fotos afetadas'],
    ],
    requests: [
      [
        'Faded prints are done again. Torn ones are refunded within 14 days.',
        'outcome',
        'O que podem fazer quanto ao problema com as minhas fotos?',
        'Gostaria de fazer uma reclamação sobre as minhas fotos.',
      ],
    ],
    eitherOr: ['As fotos estão desbotadas, rasgadas ou mal cortadas.', 'As fotos estão desbotadas.'],
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'Qual é o problema das suas fotos?', 'As cores estão desbotadas.'],
      ['dias desde retirada: 12', 'Há quantos dias fez a retirada?', 'Fiz a retirada há 12 dias.'],
      [
        'fotos (Número de fotos da encomenda): 1',
        'Quantas fotos tem a sua encomenda?',
        'A minha encomenda tem só 1 foto.',
      ],
    ],
  },
  {
    agent: 'Chat de uma empresa que afina e transporta pianos.',
    who: 'dono',
    things: 'piano ajudantes',
    names: [
      [
        'A afinação é marcada com 5 dias de antecedência.',
        'data pretendida (a date)',
        'A data pretendida para a afinação',
      ],
      ['Não transportamos um piano que se molhou.', 'seco (yes or no)', 'O piano está seco'],
      [
        'Cobramos a mais se a casa nova tiver escada em caracol.',
        'acesso (elevador, escada em caracol)',
        'O acesso à casa nova',
      ],
    ],
    joined: {
      notes: [
        'Vou ter de pagar um suplemento pelo transporte do meu piano?',
        'O piano é um piano de cauda.',
        'O andar é o andar 3.',
        'O prédio não tem elevador.',
      ],
      message:
        'Vou ter de pagar um suplemento pelo transporte do meu piano de cauda? Fica no andar 3 e o prédio não tem elevador. Obrigado.',
    },
    requests: [
      [
        'A partir do terceiro andar cobra-se um suplemento, salvo se houver elevador.',
        'suplemento devido',
        'Vou ter de pagar um suplemento pelo transporte do meu piano?',
        'Gostaria de saber se o transporte do meu piano tem suplemento.',
      ],
      [
        'A afinação em casa é gratuita até um ano depois de um transporte.',
        'afinacao gratuita',
        'Podem afinar o meu piano de graça?',
        'Gostaria que afinassem o meu piano de graça.',
      ],
    ],
    yesOrNo: [
      ['Tem teclas partidas', 'Tem teclas partidas.', 'Não tem teclas partidas.'],
      [
        'O pessoal teria de afinar o piano',
        'Seria preciso afinar o meu piano.',
        'Não seria preciso afinar o meu piano.',
      ],
    ],
    bare: ['Molhado', 'O meu piano está molhado.', 'O meu piano não está molhado.'],
    values: [
      ['motivo: mudança', 'Por que motivo?', 'É por causa de uma mudança.'],
      [
        'ajudantes (Quantos ajudantes é preciso reservar): 3',
        'Quantos ajudantes quer reservar?',
        'Quero reservar 3 ajudantes.',
      ],
    ],
  },
];
