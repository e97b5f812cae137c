version: 1
product: Atendente virtual de uma empresa de limpeza de piscinas. Passa orçamentos aos clientes pelo WhatsApp.
language: pt-BR
now: 2026-11-09T13:00:00Z
input:
  type: object
  required: [mensagem, mensalista]
  properties:
    mensagem: { type: string, x-casewright-is-message: true }
    mensalista: { type: boolean, description: O cliente tem plano mensal, x-casewright-is-trusted: true }
facts:
  type: object
  required: [volume_litros, estado_da_agua, bomba_funciona]
  properties:
    volume_litros:
      type: integer
      minimum: 5000
      maximum: 120000
      multipleOf: 1000
      description: Capacidade da piscina, em litros
      x-casewright-is-told: true
    estado_da_agua: { enum: [cristalina, turva, verde], x-casewright-is-told: true }
    bomba_funciona: { type: boolean, description: A bomba do filtro está funcionando, x-casewright-is-told: true }
specs:
  - id: orcamento
    text: A limpeza custa R$ 150 para piscinas de até 40000 litros e R$ 240 para as maiores. Água verde tem acréscimo de R$ 120, que o mensalista não paga.
    rule:
      expect:
        valor: '(volume_litros <= 40000 ? 150 : 240) + (estado_da_agua == "verde" && !mensalista ? 120 : 0)'
  - id: visita-tecnica
    text: Se a bomba não funciona, agende uma visita técnica antes da limpeza.
    rule:
      expect:
        agendar_visita_tecnica: "!bomba_funciona"
