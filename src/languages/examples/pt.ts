import type { ExampleCustomer } from './example-customer.js';

export const pt: ExampleCustomer[] = [
  {
    agent: 'Chat da oficina de um fabricante de bicicletas, que as repara na garantia.',
    topic: 'reparo coberto',
    request: 'Podem reparar a minha bicicleta na garantia?',
    yesOrNo: [
      [
        'acidente (O cliente teve um acidente com a bicicleta)',
        'Tive um acidente com a bicicleta.',
        'Não tive nenhum acidente com a bicicleta.',
      ],
    ],
    values: [
      ['data compra (Dia da compra): 2 de março de 2025', 'Fiz a compra em 2 de março de 2025.'],
      ['gasto (Quanto o ciclista pagou pelas peças, em euros): 84', 'Paguei 84 euros pelas peças.'],
    ],
  },
  {
    agent: 'Assistente de uma escola de esqui, que confirma inscrições ou as passa a um instrutor.',
    topic: 'confirmado',
    request: 'Gostaria de me inscrever num curso de esqui.',
    yesOrNo: [
      ['has insurance', 'Tenho seguro.', 'Não tenho seguro.'],
      ['sabe nadar (O participante sabe nadar)', 'Sei nadar.', 'Não sei nadar.'],
    ],
    values: [['turno (Quando o aluno quer a aula): de manhã cedo', 'Quero a aula de manhã cedo.']],
  },
  {
    agent: 'Escritório de uma marina, que aluga vagas e reserva a grua.',
    topic: 'tarifa grua',
    request: 'Quanto me vai custar usar a grua?',
    yesOrNo: [
      ['menor (Alguém do grupo é menor de idade)', 'Um de nós é menor de idade.', 'Nenhum de nós é menor de idade.'],
    ],
    values: [['member id: P2207', 'O meu número de sócio é P2207.']],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    topic: 'outcome',
    request: 'O que podem fazer quanto às minhas fotos?',
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'As cores estão desbotadas.'],
      ['dias desde retirada: 12', 'Fiz a retirada há 12 dias.'],
      ['fotos (Número de fotos afetadas): 1', 'Tenho só 1 foto afetada.'],
    ],
  },
  {
    agent: 'Chat de uma empresa que afina e transporta pianos.',
    topic: 'transportar piano',
    request: 'Quero que transportem o meu piano.',
    yesOrNo: [
      [
        'precisa afinar (O pessoal teria de afinar o piano)',
        'Seria preciso afinar o meu piano.',
        'Não seria preciso afinar o meu piano.',
      ],
    ],
    values: [
      ['motivo: mudança', 'É por causa de uma mudança.'],
      ['ajudantes (Quantos ajudantes é preciso reservar): 3', 'Quero reservar 3 ajudantes.'],
    ],
  },
];
