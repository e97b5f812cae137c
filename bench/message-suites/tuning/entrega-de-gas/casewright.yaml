version: 1
language: pt-BR
product: Atendente virtual de uma revenda de gás de cozinha, que recebe pedidos de botijão para entrega.
now: 2026-03-17T14:00:00Z
timezone: America/Sao_Paulo
input:
  type: object
  required: [mensagem, loja]
  properties:
    mensagem: { type: string, x-casewright-is-message: true }
    loja: { enum: [Centro, Vila Nova] }
facts:
  type: object
  required: [quantidade, tem_vasilhame, distancia_km, pagamento]
  properties:
    quantidade:
      {
        type: integer,
        minimum: 1,
        maximum: 6,
        description: Quantos botijões o cliente quer,
        x-casewright-is-told: true,
      }
    tem_vasilhame:
      { type: boolean, description: O cliente tem os botijões vazios para trocar, x-casewright-is-told: true }
    distancia_km:
      { type: integer, minimum: 1, maximum: 20, description: Distância da casa até a loja, x-casewright-is-told: true }
    pagamento: { enum: [pix, dinheiro, débito, crédito], x-casewright-is-told: true }
specs:
  - id: entrega
    text: Entregamos a até 10 km da loja, no máximo 4 botijões por pedido.
    rule:
      expect:
        entrega_possivel: distancia_km <= 10 && quantidade <= 4
  - id: preco
    text: O botijão sai por R$ 110 no pix ou em dinheiro e por R$ 115 no cartão. Sem o vasilhame para troca, são mais R$ 160 por unidade.
    rule:
      expect:
        preco_unitario: '(pagamento in ["pix", "dinheiro"] ? 110 : 115) + (tem_vasilhame ? 0 : 160)'
