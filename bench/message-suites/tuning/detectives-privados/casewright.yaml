version: 1
product: >
  Agente de primera consulta de Argos Detectives, despacho de investigación privada de Valencia.
  Escucha el asunto del cliente, le dice si podemos aceptarlo y le adelanta la provisión de fondos.
language: es
now: 2026-06-02T08:30:00Z
timezone: Europe/Madrid
input: input.schema.json

facts:
  type: object
  required: [relacion, jornadas, pide_acceso_al_movil]
  properties:
    relacion:
      description: Qué es del cliente la persona a la que quiere investigar
      enum: [empleado, inquilino, socio, sin_vinculo]
      x-casewright-is-told: true
    jornadas:
      description: Días de seguimiento que quiere contratar
      type: integer
      minimum: 1
      maximum: 15
      x-casewright-is-told: true
    pide_acceso_al_movil:
      description: El cliente pretende que se lea el móvil de esa persona
      type: boolean
      x-casewright-is-told: true
    fecha_juicio:
      description: Fecha del juicio, si ya hay uno señalado
      type: string
      format: date
      x-casewright-is-told: true

assume:
  - "!has(facts.fecha_juicio) || (days_between(now, fecha_juicio) >= 2 && days_between(now, fecha_juicio) <= 180)"

let:
  admisible: relacion != "sin_vinculo" && !pide_acceso_al_movil

specs:
  - id: interes_legitimo
    text: Solo aceptamos encargos con interés legítimo, es decir, cuando hay vínculo laboral, de alquiler o societario. Si el cliente pretende que accedamos a un móvil, el encargo se rechaza.
    rule:
      expect:
        se_acepta: admisible
  - id: provision
    text: En los encargos aceptados, la provisión es de 400 € por jornada (340 € para clientes con convenio), con un tope de 3000 €.
    rule:
      when: admisible
      expect:
        provision_eur: "min(jornadas * (tiene_convenio ? 340 : 400), 3000)"
  - id: urgencia
    text: Un encargo aceptado es urgente si hay juicio señalado dentro de 20 días o menos.
    rule:
      when: admisible
      expect:
        urgente: has(facts.fecha_juicio) && days_between(now, fecha_juicio) <= 20
