version: 1
product: Assistente virtuale di un gommista. Prepara i preventivi per il cambio gomme e dice al cliente se deve comprarne di nuove.
language: it-IT
now: 2026-10-26T09:00:00Z
input:
  type: object
  required: [messaggio, gomme_in_deposito]
  properties:
    messaggio: { type: string, x-casewright-is-message: true }
    gomme_in_deposito:
      { type: boolean, description: Il cliente ha un contratto di deposito gomme, x-casewright-is-trusted: true }
    sede: { enum: [Modena, Carpi] }
facts:
  type: object
  required: [veicolo, pollici, battistrada_mm, bolla_sul_fianco]
  properties:
    veicolo: { enum: [utilitaria, berlina, SUV, furgone], x-casewright-is-told: true }
    pollici:
      {
        type: integer,
        minimum: 14,
        maximum: 21,
        description: Diametro dei cerchi in pollici,
        x-casewright-is-told: true,
      }
    battistrada_mm:
      type: number
      minimum: 1
      maximum: 8
      multipleOf: 0.5
      description: Battistrada residuo, in millimetri
      x-casewright-is-told: true
    bolla_sul_fianco:
      { type: boolean, description: Una gomma ha un rigonfiamento sul fianco, x-casewright-is-told: true }
specs:
  - id: preventivo
    text: Il cambio gomme costa 50 €, oppure 70 € per i furgoni e per i cerchi da 18 pollici in su. Chi ha il contratto di deposito paga 10 € in meno.
    rule:
      expect:
        prezzo: '(veicolo == "furgone" || pollici >= 18 ? 70 : 50) - (gomme_in_deposito ? 10 : 0)'
  - id: gomme-nuove
    text: Non rimontiamo gomme con meno di 3 mm di battistrada o con una bolla sul fianco. In questi casi si propongono gomme nuove.
    rule:
      expect:
        proporre_gomme_nuove: battistrada_mm < 3 || bolla_sul_fianco
