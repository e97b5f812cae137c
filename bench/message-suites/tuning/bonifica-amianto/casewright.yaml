version: 1
product: Assistente di un'impresa di bonifica dell'amianto. Raccoglie le richieste e dà una prima stima dell'intervento.
language: it
now: 2026-05-05T09:30:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [manufatto, superficie_mq, si_sbriciola, analisi_gia_fatta, inizio_desiderato]
  properties:
    manufatto: { enum: [tettoia, pavimento_vinilico, rivestimento_tubi], x-casewright-is-told: true }
    superficie_mq: { type: integer, minimum: 2, maximum: 600, x-casewright-is-told: true }
    si_sbriciola:
      type: boolean
      description: Il materiale è rovinato e perde polvere o frammenti.
      x-casewright-is-told: true
    analisi_gia_fatta:
      type: boolean
      description: Il cliente ha già il referto di un laboratorio.
      x-casewright-is-told: true
    inizio_desiderato:
      type: string
      format: date
      description: Giorno in cui il cliente vorrebbe far partire i lavori.
      x-casewright-is-told: true
assume:
  - days_between(now, inizio_desiderato) >= 1 && days_between(now, inizio_desiderato) <= 150
specs:
  - id: stima-tettoie
    text: Rimuovere una tettoia costa 18 € al metro quadro, con un minimo di 700 €.
    rule:
      when: manufatto == "tettoia"
      expect:
        stima: max(700, superficie_mq * 18)
  - id: preavviso-asl
    text: Il piano di lavoro va inviato all'ASL 30 giorni prima dell'inizio. Si può partire prima solo se il materiale si sbriciola.
    rule:
      expect:
        data_accettabile: si_sbriciola || days_between(now, inizio_desiderato) >= 30
  - id: campionamento
    text: Senza referto serve un campionamento, che costa 120 € ai privati e 180 € a condomini e aziende.
    rule:
      expect:
        costo_campionamento: 'analisi_gia_fatta ? 0 : (tipo_cliente == "privato" ? 120 : 180)'
  - id: sopralluogo
    text: Il sopralluogo è obbligatorio per i rivestimenti dei tubi e per superfici oltre i 100 metri quadri.
    rule:
      expect:
        sopralluogo: manufatto == "rivestimento_tubi" || superficie_mq > 100
