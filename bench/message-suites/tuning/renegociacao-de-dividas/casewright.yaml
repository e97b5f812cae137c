version: 1
product: >-
  Atendente de WhatsApp de uma assessoria de cobrança de Belo Horizonte. Negocia com consumidores dívidas
  atrasadas de crediário: desconto à vista, parcelamento e data do primeiro pagamento.
language: pt-BR
now: 2026-07-08T13:00:00Z
timezone: America/Sao_Paulo
input: input.schema.json
facts:
  type: object
  required: [situacao_de_trabalho, parcelas, data_do_pagamento, reconhece_a_divida]
  properties:
    situacao_de_trabalho:
      enum: [empregado, autonomo, aposentado, desempregado]
      description: Situação de trabalho atual do consumidor.
      x-casewright-is-told: true
    parcelas:
      type: integer
      minimum: 1
      maximum: 36
      description: Em quantas vezes o consumidor quer pagar; 1 é à vista.
      x-casewright-is-told: true
    data_do_pagamento:
      type: string
      format: date
      description: Dia em que ele consegue fazer o primeiro pagamento.
      x-casewright-is-told: true
    reconhece_a_divida:
      type: boolean
      description: O consumidor concorda que a dívida é dele.
      x-casewright-is-told: true
assume:
  - days_between(now, data_do_pagamento) >= 0 && days_between(now, data_do_pagamento) <= 60
specs:
  - id: contestacao
    text: Se o consumidor não reconhece a dívida, a cobrança é suspensa e o caso vai para análise.
    rule:
      expect:
        cobranca_suspensa: "!reconhece_a_divida"
  - id: desconto-a-vista
    text: Quem reconhece a dívida e paga à vista tem 40% de desconto se o atraso passa de 360 dias, e 20% nos demais casos.
    rule:
      when: reconhece_a_divida && parcelas == 1
      expect:
        desconto_percentual: "dias_de_atraso > 360 ? 40 : 20"
  - id: parcelamento
    text: Parcelamos a dívida reconhecida em até 12 vezes, ou em até 24 para aposentados e desempregados. A parcela mínima é de R$ 50.
    rule:
      when: reconhece_a_divida && parcelas > 1
      let:
        limite: 'situacao_de_trabalho in ["aposentado", "desempregado"] ? 24 : 12'
      expect:
        parcelamento_aprovado: parcelas <= limite && saldo_devedor >= parcelas * 50
  - id: primeiro-pagamento
    text: Na dívida reconhecida, o primeiro pagamento deve ser feito em até 15 dias, ou em até 5 se o consumidor já quebrou um acordo.
    rule:
      when: reconhece_a_divida
      expect:
        data_aceita: "days_between(now, data_do_pagamento) <= (acordo_quebrado ? 5 : 15)"
