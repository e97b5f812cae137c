version: 1
product: Assistente di una ludoteca che organizza feste di compleanno per bambini. Risponde ai genitori su prezzi e prenotazioni.
language: it-IT
now: 2026-05-05T15:00:00Z
input:
  type: object
  required: [messaggio, sede]
  properties:
    messaggio: { type: string, x-casewright-is-message: true }
    sede: { enum: [Centro, Lungofiume], x-casewright-is-session-wide: true }
facts:
  type: object
  required: [data_festa, numero_bambini, animazione, torta_da_casa]
  properties:
    data_festa:
      { type: string, format: date, description: Il giorno in cui vorrebbero fare la festa, x-casewright-is-told: true }
    numero_bambini:
      { type: integer, minimum: 5, maximum: 40, description: Quanti bambini sono invitati, x-casewright-is-told: true }
    animazione:
      {
        enum: [nessuna, truccabimbi, mago, caccia_al_tesoro],
        description: L'animazione desiderata,
        x-casewright-is-told: true,
      }
    torta_da_casa:
      { type: boolean, description: I genitori portano una torta fatta in casa, x-casewright-is-told: true }
assume:
  - days_between(now, data_festa) >= 1 && days_between(now, data_festa) <= 90
specs:
  - id: prenotazione
    text: Le feste si prenotano con almeno 10 giorni di anticipo. La sede Centro ospita fino a 20 bambini, la sede Lungofiume fino a 35.
    rule:
      expect:
        prenotabile: 'days_between(now, data_festa) >= 10 && numero_bambini <= (sede == "Centro" ? 20 : 35)'
  - id: prezzo
    text: La festa costa 12 € a bambino. Il mago costa 90 € in più, le altre animazioni 50 €.
    rule:
      expect:
        totale: 'numero_bambini * 12 + (animazione == "mago" ? 90 : animazione == "nessuna" ? 0 : 50)'
  - id: liberatoria
    text: Chi porta una torta fatta in casa deve firmare una liberatoria.
    rule:
      expect:
        serve_liberatoria: torta_da_casa
