version: 1
product: Atendente virtual de uma empresa de montagem de móveis em domicílio.
language: pt-BR
now: 2026-10-05T13:00:00Z
timezone: America/Sao_Paulo
input: input.schema.json
facts:
  type: object
  required: [movel, usado, andar, tem_elevador, data_desejada]
  properties:
    movel:
      enum: [guarda_roupa, cama, estante, mesa]
      description: Móvel a ser montado.
      x-casewright-is-told: true
    usado:
      type: boolean
      description: O móvel já foi montado e desmontado antes.
      x-casewright-is-told: true
    andar:
      type: integer
      minimum: 0
      maximum: 15
      description: Andar em que o cliente mora (0 é o térreo).
      x-casewright-is-told: true
    tem_elevador: { type: boolean, x-casewright-is-told: true }
    data_desejada: { type: string, format: date, x-casewright-is-told: true }
assume:
  - tem_elevador || andar <= 5
  - days_between(now, data_desejada) >= 1
  - days_between(now, data_desejada) <= 45
specs:
  - id: preco
    text: A montagem de guarda-roupa custa R$ 180 e a dos outros móveis, R$ 90. Móvel usado tem acréscimo de R$ 40.
    rule:
      expect:
        preco_montagem: '(movel == "guarda_roupa" ? 180 : 90) + (usado ? 40 : 0)'
  - id: escada
    text: Em prédio sem elevador, cobramos uma taxa de R$ 30 a partir do 3º andar.
    rule:
      expect:
        taxa_escada: "!tem_elevador && andar >= 3 ? 30 : 0"
  - id: antecedencia
    text: O agendamento exige 2 dias de antecedência, ou 4 dias no caso de guarda-roupa.
    rule:
      expect:
        data_aceita: 'days_between(now, data_desejada) >= (movel == "guarda_roupa" ? 4 : 2)'
