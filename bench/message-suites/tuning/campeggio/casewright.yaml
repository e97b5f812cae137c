version: 1
product: Assistente di un campeggio sul mare, che dice agli ospiti se possono aggiungere il cane alla prenotazione.
language: it
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [messaggio, codice_prenotazione, sistemazione]
  properties:
    messaggio: { type: string, x-casewright-is-message: true }
    codice_prenotazione: { type: string, pattern: "^PR-[0-9]{4}$" }
    sistemazione: { enum: [piazzola, casa_mobile], description: Tipo di alloggio prenotato }
facts:
  type: object
  required: [peso_cane_kg, vaccinato]
  properties:
    peso_cane_kg: { type: integer, minimum: 2, maximum: 60, x-casewright-is-told: true }
    vaccinato: { type: boolean, description: Il cane è in regola con le vaccinazioni, x-casewright-is-told: true }
specs:
  - id: cani
    text: Sono ammessi solo cani vaccinati, di qualsiasi taglia in piazzola e fino a 15 kg nelle case mobili.
    rule:
      expect:
        cane_ammesso: vaccinato && (sistemazione == "piazzola" || peso_cane_kg <= 15)
