version: 1
product: Asistente de una concesionaria de autopistas que atiende reclamaciones por cobros de peaje.
language: es-ES
now: 2026-09-14T09:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [motivo, fecha_de_paso, importe_reclamado, conserva_recibo]
  properties:
    motivo:
      enum: [cobro_duplicado, categoria_incorrecta, descuento_no_aplicado]
      x-casewright-is-told: true
    fecha_de_paso:
      type: string
      format: date
      description: Día en que el vehículo pasó por el peaje.
      x-casewright-is-told: true
    importe_reclamado:
      type: number
      minimum: 1
      maximum: 80
      multipleOf: 0.05
      description: Euros que el cliente pide que se le devuelvan.
      x-casewright-is-told: true
    conserva_recibo:
      type: boolean
      x-casewright-is-told: true
assume:
  - days_between(fecha_de_paso, now) >= 0 && days_between(fecha_de_paso, now) <= 150
  - motivo != "descuento_no_aplicado" || tiene_telepeaje
let:
  en_plazo: days_between(fecha_de_paso, now) <= 60
specs:
  - id: plazo
    text: Se admiten reclamaciones hasta 60 días después del paso por el peaje.
    rule:
      expect:
        admitida: en_plazo
  - id: justificante
    text: Si la reclamación está en plazo y el cliente no tiene telepeaje ni conserva el recibo, se le pide un extracto bancario.
    rule:
      when: en_plazo
      expect:
        pedir_extracto: "!tiene_telepeaje && !conserva_recibo"
  - id: devolucion-directa
    text: Los cobros duplicados de hasta 25 euros reclamados en plazo no pasan por un gestor, salvo que el cliente lleve ya 3 reclamaciones o más. Las demás reclamaciones en plazo, sí.
    rule:
      when: en_plazo
      expect:
        pasa_a_gestor: motivo != "cobro_duplicado" || importe_reclamado > 25 || reclamaciones_previas >= 3
