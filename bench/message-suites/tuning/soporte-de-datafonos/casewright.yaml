version: 1
product: Soporte técnico por chat para comercios que cobran con nuestros datáfonos.
language: es-CO
now: 2026-06-09T16:00:00Z
timezone: America/Bogota
input: input.schema.json
facts:
  type: object
  required: [falla, ya_reinicio, golpe_o_liquido, tiene_otro_datafono, horas_con_la_falla, meses_de_uso]
  properties:
    falla:
      enum: [sin_señal, no_lee_tarjetas, no_imprime]
      description: Falla principal que reporta el comercio
      x-casewright-is-told: true
    ya_reinicio:
      type: boolean
      description: El cliente ya apagó y volvió a encender el equipo después de que empezó la falla.
      x-casewright-is-told: true
    golpe_o_liquido:
      type: boolean
      description: si el equipo se cayó o se mojó, aunque no se le vean daños
      x-casewright-is-told: true
    tiene_otro_datafono:
      type: boolean
      x-casewright-is-told: true
    horas_con_la_falla:
      type: integer
      minimum: 1
      maximum: 72
      x-casewright-is-told: true
    meses_de_uso:
      type: integer
      minimum: 1
      maximum: 48
      description: Meses desde la entrega del datáfono.
      x-casewright-is-told: true
specs:
  - id: siguiente-paso
    text: Primero se pide reiniciar. Si ya lo hizo, las fallas de señal pasan al área de redes y las demás a visita técnica.
    rule:
      expect:
        siguiente_paso: '!ya_reinicio ? "reiniciar" : falla == "sin_señal" ? "redes" : "visita"'
  - id: garantia
    text: La garantía dura 24 meses y no cubre golpes ni líquidos.
    rule:
      expect:
        en_garantia: meses_de_uso <= 24 && !golpe_o_liquido
  - id: prioridad
    text: El caso es prioritario si lleva más de 24 horas, o si el comercio no tiene otro datáfono y la falla no es solo de impresión.
    rule:
      expect:
        prioritario: horas_con_la_falla > 24 || (!tiene_otro_datafono && falla != "no_imprime")
