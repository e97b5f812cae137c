version: 1
product: Asistente de admisiones de un grupo de residencias de mayores. Atiende a las familias que buscan plaza para un familiar.
language: es-ES
now: 2026-10-05T09:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [edad, dependencia_reconocida, tiene_demencia, habitacion, fecha_ingreso]
  properties:
    edad:
      type: integer
      minimum: 55
      maximum: 102
      description: Edad de la persona que va a ingresar.
      x-casewright-is-told: true
    dependencia_reconocida:
      type: boolean
      description: Si tiene la dependencia reconocida oficialmente.
      x-casewright-is-told: true
    tiene_demencia:
      type: boolean
      description: El futuro residente tiene un diagnóstico de demencia.
      x-casewright-is-told: true
    habitacion:
      enum: [individual, compartida]
      description: Tipo de habitación que prefiere la familia.
      x-casewright-is-told: true
    fecha_ingreso:
      type: string
      format: date
      description: Fecha de ingreso deseada.
      x-casewright-is-told: true
assume:
  - days_between(now, fecha_ingreso) >= 1 && days_between(now, fecha_ingreso) <= 120
let:
  cumple_edad: edad >= 65 || (edad >= 60 && dependencia_reconocida)
specs:
  - id: admision
    text: Admitimos a personas de 65 años o más, y desde los 60 si tienen la dependencia reconocida.
    rule:
      expect:
        admisible: cumple_edad
  - id: cuota
    text: La cuota mensual es de 2400 € en habitación individual y de 1950 € en compartida. La atención a la demencia añade 300 €.
    rule:
      when: cumple_edad
      expect:
        cuota_mensual: '(habitacion == "individual" ? 2400 : 1950) + (tiene_demencia ? 300 : 0)'
  - id: ingreso-urgente
    text: Si el ingreso se pide para dentro de menos de 7 días y el centro tiene plazas libres, la solicitud pasa a la trabajadora social como urgente.
    rule:
      when: cumple_edad
      expect:
        tramite_urgente: days_between(now, fecha_ingreso) < 7 && plazas_libres > 0
