version: 1
product: Assistente di una compagnia di assicurazioni agricole. Raccoglie le denunce dei coltivatori dopo una grandinata.
language: it
now: 2026-07-28T08:00:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [coltura, ettari_colpiti, danno_percentuale, reti_antigrandine, raccolta_imminente, danno_precedente]
  properties:
    coltura:
      enum: [mele, pesche, mais]
      x-casewright-is-told: true
    ettari_colpiti:
      type: number
      minimum: 0.5
      maximum: 40
      multipleOf: 0.5
      x-casewright-is-told: true
    danno_percentuale:
      type: integer
      minimum: 5
      maximum: 100
      multipleOf: 5
      description: Quota di prodotto persa secondo la stima dell'agricoltore, in %
      x-casewright-is-told: true
    reti_antigrandine:
      type: boolean
      description: Le reti erano installate e stese al momento della grandinata.
      x-casewright-is-told: true
    raccolta_imminente:
      type: boolean
      description: Raccolta prevista entro una settimana?
      x-casewright-is-told: true
    danno_precedente:
      type: boolean
      description: vero se per lo stesso appezzamento è già stato denunciato un danno in questa stagione
      x-casewright-is-told: true
assume:
  - coltura != "mais" || !reti_antigrandine
specs:
  - id: franchigia
    text: La franchigia è del 10% per il mais e per la frutta sotto rete, del 20% per la frutta senza reti. È indennizzabile solo il danno che la supera.
    rule:
      expect:
        indennizzabile: 'danno_percentuale > (coltura == "mais" || reti_antigrandine ? 10 : 20)'
  - id: perizia-urgente
    text: La perizia è urgente se la raccolta è imminente o se sono colpiti più di 15 ettari.
    rule:
      expect:
        perizia_urgente: raccolta_imminente || ettari_colpiti > 15
  - id: pratica
    text: Se c'è già una denuncia in stagione si integra la pratica esistente, altrimenti se ne apre una nuova.
    rule:
      expect:
        pratica: 'danno_precedente ? "integrazione" : "nuova"'
