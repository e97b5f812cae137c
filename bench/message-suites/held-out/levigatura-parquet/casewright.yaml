version: 1
product: >-
  Assistente clienti di una ditta di Bologna che leviga e rivernicia parquet. Dice se il lavoro si può fare,
  dà un preventivo di massima e verifica la data di inizio.
language: it
now: 2026-06-09T10:00:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [pavimento, metri_quadri, levigature_precedenti, stanze_vuote, inizio_desiderato]
  properties:
    pavimento:
      enum: [massello, prefinito, laminato]
      description: Tipo di pavimento.
      x-casewright-is-told: true
    metri_quadri:
      type: integer
      minimum: 8
      maximum: 250
      x-casewright-is-told: true
    levigature_precedenti:
      type: integer
      minimum: 0
      maximum: 6
      description: Quante volte il pavimento è già stato levigato.
      x-casewright-is-told: true
    stanze_vuote:
      type: boolean
      description: Le stanze saranno sgombre dai mobili.
      x-casewright-is-told: true
    inizio_desiderato:
      type: string
      format: date
      description: Giorno in cui il cliente vorrebbe iniziare i lavori.
      x-casewright-is-told: true
let:
  levigabile: (pavimento == "massello" && levigature_precedenti < 5) || (pavimento == "prefinito" && levigature_precedenti < 2)
assume:
  - pavimento != "laminato" || levigature_precedenti == 0
  - days_between(now, inizio_desiderato) >= 1 && days_between(now, inizio_desiderato) <= 150
specs:
  - id: fattibilita
    text: Il massello si leviga se è stato levigato meno di 5 volte, il prefinito meno di 2. Il laminato non si leviga.
    rule:
      expect:
        fattibile: levigabile
  - id: preventivo
    text: Il prezzo è di 24 € al metro quadro, con un minimo di 600 €. Se dobbiamo spostare i mobili si aggiungono 150 €.
    rule:
      when: levigabile
      expect:
        preventivo_eur: "max(600, 24 * metri_quadri) + (stanze_vuote ? 0 : 150)"
  - id: preavviso
    text: Servono almeno 10 giorni di preavviso in provincia di Bologna e 20 altrove.
    rule:
      when: levigabile
      expect:
        data_accettata: 'days_between(now, inizio_desiderato) >= (provincia == "BO" ? 10 : 20)'
