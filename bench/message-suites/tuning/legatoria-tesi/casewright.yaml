version: 1
product: Assistente di una legatoria che stampa e rilega tesi di laurea. Fa i preventivi agli studenti e conferma i tempi di consegna.
language: it-IT
now: 2026-03-02T09:30:00Z
input:
  type: object
  required: [testo]
  properties:
    testo: { type: string, x-casewright-is-message: true }
    ateneo_convenzionato: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [copertina, pagine, copie, a_colori, data_ritiro]
  properties:
    copertina: { enum: [cartoncino, similpelle, seta], x-casewright-is-told: true }
    pagine:
      { type: integer, minimum: 30, maximum: 400, description: Numero di pagine della tesi, x-casewright-is-told: true }
    copie: { type: integer, minimum: 1, maximum: 8, x-casewright-is-told: true }
    a_colori: { type: boolean, description: La stampa è a colori, x-casewright-is-told: true }
    data_ritiro:
      {
        type: string,
        format: date,
        description: Giorno in cui lo studente vuole ritirare le copie,
        x-casewright-is-told: true,
      }
assume:
  - days_between(now, data_ritiro) >= 0 && days_between(now, data_ritiro) <= 30
specs:
  - id: preventivo
    text: Ogni copia costa 8 € in cartoncino, 20 € in similpelle o 28 € in seta, più 0,05 € a pagina in bianco e nero o 0,20 € a colori.
    rule:
      let:
        rilegatura: '{"cartoncino": 8, "similpelle": 20, "seta": 28}[copertina]'
      expect:
        totale: "copie * (rilegatura + pagine * (a_colori ? 0.20 : 0.05))"
  - id: tempi
    text: Il cartoncino è pronto in giornata. Per similpelle e seta servono almeno 3 giorni.
    rule:
      expect:
        pronta_in_tempo: copertina == "cartoncino" || days_between(now, data_ritiro) >= 3
