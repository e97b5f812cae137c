version: 1
product: Assistente de um lagar de azeite em Trás-os-Montes, que marca as entregas de azeitona dos produtores durante a campanha.
language: pt-PT
now: 2026-11-16T09:00:00Z
input:
  type: object
  required: [mensagem, socio, numero_de_produtor]
  properties:
    mensagem: { type: string, x-casewright-is-message: true }
    socio: { type: boolean, description: O produtor é sócio da cooperativa, x-casewright-is-session-wide: true }
    numero_de_produtor: { type: string, pattern: "^P[0-9]{4}$", x-casewright-is-session-wide: true }
facts:
  type: object
  required: [quilos, data_da_apanha, apanhada_do_chao, pagamento]
  properties:
    quilos:
      {
        type: integer,
        minimum: 50,
        maximum: 5000,
        description: Quilos de azeitona a entregar,
        x-casewright-is-told: true,
      }
    data_da_apanha:
      { type: string, format: date, description: Dia em que a azeitona foi colhida, x-casewright-is-told: true }
    apanhada_do_chao: { type: boolean, description: A azeitona foi apanhada do chão, x-casewright-is-told: true }
    pagamento:
      {
        enum: [dinheiro, transferência, maquia],
        description: Como o produtor quer pagar a moagem,
        x-casewright-is-told: true,
      }
assume:
  - days_between(data_da_apanha, now) >= 0 && days_between(data_da_apanha, now) <= 12
specs:
  - id: rececao
    text: Só recebemos azeitona colhida há 3 dias ou menos, e nunca a que foi apanhada do chão.
    rule:
      expect:
        entrega_aceite: days_between(data_da_apanha, now) <= 3 && !apanhada_do_chao
  - id: lote-proprio
    text: O produtor leva o azeite da sua própria azeitona a partir de 500 kg, ou de 300 kg se for sócio. Abaixo disso, a moagem é conjunta.
    rule:
      expect:
        moagem: 'quilos >= (socio ? 300 : 500) ? "individual" : "conjunta"'
  - id: maquia
    text: O pagamento por maquia, em azeite, está reservado aos sócios.
    rule:
      expect:
        pagamento_aceite: pagamento != "maquia" || socio
