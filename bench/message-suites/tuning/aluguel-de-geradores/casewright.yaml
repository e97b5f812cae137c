version: 1
product: Atendente virtual de uma locadora de geradores de Campinas. Faz orçamentos pelo WhatsApp para obras, eventos e falta de energia.
language: pt-BR
now: 2026-11-10T09:00:00-03:00
timezone: America/Sao_Paulo
input: input.schema.json
facts:
  type: object
  required: [finalidade, potencia_kva, diarias, tem_eletricista]
  properties:
    finalidade:
      enum: [obra, evento, falta_de_energia]
      x-casewright-is-told: true
    potencia_kva:
      type: integer
      minimum: 10
      maximum: 300
      multipleOf: 5
      description: Potência de que o cliente precisa, em kVA
      x-casewright-is-told: true
    diarias:
      type: integer
      minimum: 1
      maximum: 60
      x-casewright-is-told: true
    tem_eletricista:
      type: boolean
      description: O cliente tem eletricista próprio para fazer a ligação
      x-casewright-is-told: true
assume:
  - finalidade == "obra" || diarias <= 10
specs:
  - id: valor
    text: A diária custa R$ 450 até 50 kVA e R$ 900 acima disso. A partir de 15 diárias, damos 20% de desconto.
    rule:
      let:
        bruto: "diarias * (potencia_kva <= 50 ? 450 : 900)"
      expect:
        valor_locacao: "diarias >= 15 ? bruto * 0.8 : bruto"
  - id: tecnico
    text: Mandamos um técnico junto em todo evento e sempre que o cliente não tiver eletricista.
    rule:
      expect:
        enviar_tecnico: finalidade == "evento" || !tem_eletricista
  - id: plantao
    text: Pedidos por falta de energia vão direto para o plantão.
    rule:
      expect:
        transferir_ao_plantao: finalidade == "falta_de_energia"
  - id: caucao
    text: Só empresas com cadastro aprovado ficam dispensadas da caução.
    rule:
      expect:
        exige_caucao: '!(tipo_de_cliente == "empresa" && cadastro_aprovado)'
