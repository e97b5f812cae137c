version: 1
product: Assistente de uma rede de lavandarias self-service. Trata de queixas sobre máquinas avariadas e de pedidos de reembolso.
language: pt-PT
now: 2026-06-02T17:00:00Z
timezone: Europe/Lisbon
input: input.schema.json
facts:
  type: object
  required: [avaria, valor_pago, meio_de_pagamento, data_da_utilizacao, roupa_presa]
  properties:
    avaria:
      enum: [nao_arrancou, parou_a_meio, nao_centrifugou]
      description: O que aconteceu à máquina de lavar.
      x-casewright-is-told: true
    valor_pago:
      type: number
      minimum: 3.5
      maximum: 18
      multipleOf: 0.5
      description: Em euros.
      x-casewright-is-told: true
    meio_de_pagamento: { enum: [moedas, cartao, mb_way], x-casewright-is-told: true }
    data_da_utilizacao: { type: string, format: date, x-casewright-is-told: true }
    roupa_presa:
      type: boolean
      description: A roupa continua dentro da máquina e a porta não abre.
      x-casewright-is-told: true
assume:
  - days_between(data_da_utilizacao, now) >= 0 && days_between(data_da_utilizacao, now) <= 30
  - "!roupa_presa || days_between(data_da_utilizacao, now) == 0"
let:
  no_prazo: days_between(data_da_utilizacao, now) <= 7
specs:
  - id: tecnico
    text: Se a roupa estiver presa na máquina, chama-se logo o técnico.
    rule:
      expect:
        chamar_tecnico: roupa_presa
  - id: reembolso
    text: Até 7 dias após a utilização, devolvemos o valor pago, ou 50% se só falhou a centrifugação. Depois disso não há reembolso.
    rule:
      expect:
        reembolso: 'no_prazo ? (avaria == "nao_centrifugou" ? valor_pago * 0.5 : valor_pago) : 0'
  - id: forma-de-reembolso
    text: Dentro do prazo, quem pagou com moedas recebe um vale. Os restantes recebem pelo mesmo meio de pagamento.
    rule:
      when: no_prazo
      expect:
        forma: 'meio_de_pagamento == "moedas" ? "vale" : "mesmo_meio"'
  - id: gerente
    text: Os pedidos de quem já teve 3 ou mais reembolsos este ano são revistos pelo gerente.
    rule:
      expect:
        revisao_do_gerente: reembolsos_este_ano >= 3
