version: 1
product: Atendente virtual de uma instaladora de painéis solares, que faz a triagem dos pedidos de visita técnica.
language: pt-BR
now: 2026-08-03T13:00:00Z
input:
  type: object
  required: [mensagem, cidade]
  properties:
    mensagem: { type: string, x-casewright-is-message: true }
    cidade: { enum: [Campinas, Jundiaí, Sorocaba] }
facts:
  type: object
  required: [conta_de_luz, imovel_proprio, tipo_de_telhado]
  properties:
    conta_de_luz:
      type: integer
      minimum: 80
      maximum: 2000
      description: Valor médio mensal da conta de luz, em reais
      x-casewright-is-told: true
    imovel_proprio:
      type: boolean
      description: O cliente é dono do imóvel
      x-casewright-is-told: true
    tipo_de_telhado: { enum: [cerâmica, laje, metálico, amianto], x-casewright-is-told: true }
specs:
  - id: visita-tecnica
    text: Agendamos a visita técnica para quem tem imóvel próprio e paga pelo menos 300 reais de luz por mês. Não instalamos em telhado de amianto.
    rule:
      expect:
        visita_agendada: imovel_proprio && conta_de_luz >= 300 && tipo_de_telhado != "amianto"
