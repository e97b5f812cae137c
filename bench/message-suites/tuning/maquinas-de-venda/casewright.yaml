version: 1
product: Atendente de WhatsApp de uma operadora de máquinas de venda automática de lanches e bebidas. Resolve reclamações e faz reembolsos.
language: pt-BR
now: 2026-06-23T15:00:00Z
timezone: America/Sao_Paulo
input: input.schema.json
facts:
  type: object
  required: [problema, valor_pago, forma_pagamento, data_compra, tem_comprovante]
  properties:
    problema:
      enum: [produto_preso, produto_vencido, cobranca_duplicada]
      x-casewright-is-told: true
    valor_pago:
      type: number
      minimum: 2
      maximum: 45
      multipleOf: 0.5
      description: Valor da compra, em reais.
      x-casewright-is-told: true
    forma_pagamento: { enum: [pix, cartao, dinheiro], x-casewright-is-told: true }
    data_compra: { type: string, format: date, x-casewright-is-told: true }
    tem_comprovante:
      type: boolean
      description: O cliente guardou o comprovante do pagamento.
      x-casewright-is-told: true
assume:
  - days_between(data_compra, now) >= 0 && days_between(data_compra, now) <= 40
  - forma_pagamento != "dinheiro" || (problema != "cobranca_duplicada" && !tem_comprovante)
specs:
  - id: reembolso-imediato
    text: Reembolsamos na hora compras dos últimos 10 dias. Acima de R$ 15, ou se o cliente já teve 3 reembolsos no mês, só com comprovante.
    rule:
      expect:
        reembolso_imediato: days_between(data_compra, now) <= 10 && (tem_comprovante || (valor_pago <= 15 && reembolsos_no_mes < 3))
  - id: meio-de-devolucao
    text: Compras no cartão são devolvidas por estorno, e as demais por Pix.
    rule:
      when: days_between(data_compra, now) <= 10
      expect:
        meio_devolucao: 'forma_pagamento == "cartao" ? "estorno" : "pix"'
  - id: bloqueio
    text: Se saiu produto vencido, a máquina é bloqueada até a visita do repositor.
    rule:
      expect:
        bloquear_maquina: problema == "produto_vencido"
