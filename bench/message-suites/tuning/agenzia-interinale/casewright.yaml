version: 1
product: Assistente WhatsApp di un'agenzia per il lavoro. I lavoratori in somministrazione lo usano per comunicare un'assenza.
language: it
now: 2026-10-06T05:00:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [motivo, giorni_assenza, ha_certificato, ore_al_turno]
  properties:
    motivo:
      enum: [malattia, infortunio_sul_lavoro, motivi_personali]
      description: Il motivo dell'assenza.
      x-casewright-is-told: true
    giorni_assenza:
      type: integer
      minimum: 1
      maximum: 20
      description: Giorni lavorativi di assenza previsti.
      x-casewright-is-told: true
    ha_certificato:
      type: boolean
      description: Il medico ha già rilasciato il certificato.
      x-casewright-is-told: true
    ore_al_turno:
      type: integer
      minimum: 1
      maximum: 48
      description: Ore che mancano all'inizio del primo turno che salterà.
      x-casewright-is-told: true
assume:
  - motivo != "motivi_personali" || (!ha_certificato && giorni_assenza <= 5)
specs:
  - id: trattamento
    text: Malattia e infortunio si registrano come tali. L'assenza per motivi personali è un permesso retribuito se le ore residue la coprono tutta, a 8 ore al giorno; altrimenti non è retribuita.
    rule:
      expect:
        trattamento: >-
          motivo == "malattia" ? "malattia" : motivo == "infortunio_sul_lavoro" ? "infortunio" :
          giorni_assenza * 8 <= ore_permesso_residue ? "permesso_retribuito" : "non_retribuita"
  - id: certificato
    text: In caso di malattia o infortunio, a chi non ha ancora il certificato va ricordato di farselo rilasciare.
    rule:
      when: motivo != "motivi_personali"
      expect:
        sollecita_certificato: "!ha_certificato"
  - id: sostituto
    text: La filiale cerca un sostituto per le assenze di almeno 3 giorni, e sempre nella logistica.
    rule:
      expect:
        cerca_sostituto: giorni_assenza >= 3 || settore == "logistica"
  - id: preavviso
    text: Il preavviso minimo è di 2 ore per la malattia e di 24 per i motivi personali; sotto questa soglia l'avviso è tardivo. Per l'infortunio non serve preavviso.
    rule:
      when: motivo != "infortunio_sul_lavoro"
      expect:
        segnalazione_ritardo: 'ore_al_turno < (motivo == "malattia" ? 2 : 24)'
