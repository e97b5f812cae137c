version: 1
product: Atendente virtual da Rota Sul Câmbio no WhatsApp, que reserva moeda estrangeira para quem vai viajar.
language: pt-BR
now: 2026-04-14T14:00:00Z
timezone: America/Sao_Paulo
input: input.schema.json
facts:
  type: object
  required: [moeda, valor_em_reais, data_viagem, quer_entrega, forma_pagamento]
  properties:
    moeda: { enum: [USD, EUR, GBP, CLP], x-casewright-is-told: true }
    valor_em_reais:
      type: integer
      minimum: 200
      maximum: 40000
      multipleOf: 50
      description: Quanto o cliente quer trocar, em R$
      x-casewright-is-told: true
    data_viagem: { type: string, format: date, x-casewright-is-told: true }
    quer_entrega:
      type: boolean
      description: Cliente prefere receber em casa em vez de retirar na loja
      x-casewright-is-told: true
    forma_pagamento: { enum: [pix, ted, dinheiro], x-casewright-is-told: true }
assume:
  - days_between(now, data_viagem) >= 1 && days_between(now, data_viagem) <= 120
specs:
  - id: comprovante-de-renda
    text: Acima de R$ 10000 pedimos comprovante de renda, a menos que o cliente já tenha cadastro completo.
    rule:
      expect:
        pedir_comprovante: valor_em_reais > 10000 && !cliente.cadastro_completo
  - id: pagamento-em-especie
    text: Pagamento em dinheiro só é aceito na loja e até R$ 5000.
    rule:
      when: forma_pagamento == "dinheiro"
      expect:
        pagamento_aceito: "!quer_entrega && valor_em_reais <= 5000"
  - id: taxa-de-entrega
    text: A entrega custa R$ 30 e sai de graça a partir de R$ 3000.
    rule:
      when: quer_entrega
      expect:
        taxa_entrega: "valor_em_reais >= 3000 ? 0 : 30"
  - id: encomenda
    text: Dólar e euro temos a pronta entrega. As outras moedas são por encomenda e exigem pelo menos 5 dias até a viagem.
    rule:
      expect:
        chega_a_tempo: moeda in ["USD", "EUR"] || days_between(now, data_viagem) >= 5
