version: 1
product: Assistente de uma empresa de gestão de resíduos, que marca a recolha de objetos volumosos ao domicílio.
language: pt-PT
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [mensagem, codigo_postal, recolhas_este_ano]
  properties:
    mensagem: { type: string, x-casewright-is-message: true }
    codigo_postal: { type: string, pattern: "^4[0-9]{3}-[0-9]{3}$" }
    recolhas_este_ano:
      {
        type: integer,
        minimum: 0,
        maximum: 6,
        description: Recolhas já feitas nesta morada este ano,
        x-casewright-is-trusted: true,
      }
facts:
  type: object
  required: [tipo_de_objeto, quantidade, deixa_no_passeio]
  properties:
    tipo_de_objeto: { enum: [móveis, colchões, eletrodomésticos], x-casewright-is-told: true }
    quantidade:
      { type: integer, minimum: 1, maximum: 10, description: Número de peças a recolher, x-casewright-is-told: true }
    deixa_no_passeio:
      { type: boolean, description: O morador consegue levar as peças até ao passeio, x-casewright-is-told: true }
specs:
  - id: recolha-gratuita
    text: A recolha de eletrodomésticos é sempre gratuita. A dos outros objetos só é gratuita até 4 peças, e se a morada tiver tido menos de 3 recolhas este ano.
    rule:
      expect:
        recolha_gratuita: tipo_de_objeto == "eletrodomésticos" || (quantidade <= 4 && recolhas_este_ano < 3)
  - id: transporte
    text: Se a equipa tiver de ir buscar as peças dentro de casa, cobra-se um suplemento de 6 euros por peça.
    rule:
      expect:
        suplemento: "deixa_no_passeio ? 0 : 6 * quantidade"
