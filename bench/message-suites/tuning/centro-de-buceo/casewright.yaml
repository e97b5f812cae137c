version: 1
product: Asistente de reservas de un centro de buceo. Dice a cada cliente si puede apuntarse a una inmersión y cuánto le cuesta.
language: es-ES
now: 2026-07-06T09:00:00Z
input:
  type: object
  required: [mensaje, inmersion]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    inmersion: { enum: [cala, arrecife, cueva] }
facts:
  type: object
  required: [titulacion, meses_sin_bucear, equipo_propio, seguro_en_vigor]
  properties:
    titulacion: { enum: [Open Water, Avanzado, Divemaster], x-casewright-is-told: true }
    meses_sin_bucear:
      {
        type: integer,
        minimum: 1,
        maximum: 48,
        description: Meses desde su última inmersión,
        x-casewright-is-told: true,
      }
    equipo_propio: { type: boolean, description: Trae su propio equipo, x-casewright-is-told: true }
    seguro_en_vigor: { type: boolean, description: Tiene un seguro de buceo vigente, x-casewright-is-told: true }
specs:
  - id: nivel
    text: Para la cueva hace falta ser Avanzado o Divemaster. La cala y el arrecife están abiertos a cualquier titulado.
    rule:
      expect:
        puede_apuntarse: inmersion != "cueva" || titulacion != "Open Water"
  - id: repaso
    text: Quien lleve más de 12 meses sin bucear tiene que hacer antes un repaso en piscina.
    rule:
      expect:
        necesita_repaso: meses_sin_bucear > 12
  - id: precio
    text: La inmersión cuesta 42 €. Se suman 18 € si alquila el equipo y 7 € de seguro diario si no tiene uno en vigor.
    rule:
      expect:
        precio: "42 + (equipo_propio ? 0 : 18) + (seguro_en_vigor ? 0 : 7)"
