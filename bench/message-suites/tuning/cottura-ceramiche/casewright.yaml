version: 1
language: it
product: Assistente di una bottega di ceramica che cuoce nel proprio forno i pezzi fatti a casa dagli hobbisti.
now: 2026-01-20T15:00:00Z
input:
  type: object
  required: [messaggio]
  properties:
    messaggio: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [impasto, altezza_cm, peso_kg, asciutto, socio]
  properties:
    impasto:
      {
        enum: [terracotta, gres, porcellana, pasta_autoindurente],
        description: Materiale con cui sono fatti i pezzi,
        x-casewright-is-told: true,
      }
    altezza_cm:
      { type: integer, minimum: 3, maximum: 80, description: Altezza del pezzo più grande, x-casewright-is-told: true }
    peso_kg:
      {
        type: number,
        minimum: 0.5,
        maximum: 20,
        multipleOf: 0.5,
        description: Peso complessivo dei pezzi,
        x-casewright-is-told: true,
      }
    asciutto: { type: boolean, description: I pezzi sono completamente asciutti, x-casewright-is-told: true }
    socio: { type: boolean, x-casewright-is-told: true }
specs:
  - id: accettazione
    text: Inforniamo solo pezzi del tutto asciutti e alti al massimo 45 cm. La pasta autoindurente non si può cuocere.
    rule:
      expect:
        si_puo_cuocere: asciutto && altezza_cm <= 45 && impasto != "pasta_autoindurente"
  - id: tariffa
    text: La cottura costa 6 euro al chilo per la terracotta e 9 per gres e porcellana. I soci pagano 2 euro in meno al chilo.
    rule:
      when: impasto != "pasta_autoindurente"
      expect:
        prezzo: 'peso_kg * ((impasto == "terracotta" ? 6 : 9) - (socio ? 2 : 0))'
