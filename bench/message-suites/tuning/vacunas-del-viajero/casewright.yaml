version: 1
product: Asistente de cita previa de un centro de vacunación internacional.
language: es
now: 2026-05-11T08:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [destino, fecha_salida, dias_de_viaje, tiene_certificado, enfermedad_cronica]
  properties:
    destino:
      enum: [Kenia, Brasil, India, Tailandia]
      x-casewright-is-told: true
    fecha_salida:
      type: string
      format: date
      description: Día en que empieza el viaje.
      x-casewright-is-told: true
    dias_de_viaje: { type: integer, minimum: 5, maximum: 90, x-casewright-is-told: true }
    tiene_certificado:
      type: boolean
      description: Si ya tiene el certificado de vacunación contra la fiebre amarilla.
      x-casewright-is-told: true
    enfermedad_cronica: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, fecha_salida) >= 3
  - days_between(now, fecha_salida) <= 150
specs:
  - id: prioridad
    text: Si faltan 21 días o menos para la salida, la cita es preferente; si no, ordinaria.
    rule:
      expect:
        cita: 'days_between(now, fecha_salida) <= 21 ? "preferente" : "ordinaria"'
  - id: fiebre-amarilla
    text: A quien viaja a Kenia o a Brasil sin certificado se le anota una valoración de la vacuna de la fiebre amarilla.
    rule:
      expect:
        revisar_fiebre_amarilla: destino in ["Kenia", "Brasil"] && !tiene_certificado
  - id: profesional
    text: Los viajeros con una enfermedad crónica y los viajes de más de 30 días pasan con el médico. Al resto los atiende enfermería.
    rule:
      expect:
        atiende: 'enfermedad_cronica || dias_de_viaje > 30 ? "medico" : "enfermeria"'
