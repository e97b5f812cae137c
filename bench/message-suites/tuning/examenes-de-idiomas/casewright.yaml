version: 1
product: Asistente de un centro examinador de inglés en México. Atiende a candidatos que no pueden presentarse en su fecha y quieren cambiarla.
language: es-MX
now: 2026-06-02T17:00:00Z
timezone: America/Mexico_City
input: input.schema.json
facts:
  type: object
  required: [motivo, tiene_comprobante, semanas_de_aplazamiento, modalidad_deseada]
  properties:
    motivo:
      enum: [salud, trabajo, viaje, falta_de_preparacion]
      description: Por qué quiere cambiar la fecha.
      x-casewright-is-told: true
    tiene_comprobante:
      type: boolean
      description: Tiene un documento que acredita el motivo.
      x-casewright-is-told: true
    semanas_de_aplazamiento:
      type: integer
      minimum: 1
      maximum: 40
      description: Cuántas semanas quiere posponer el examen.
      x-casewright-is-told: true
    modalidad_deseada:
      enum: [en_papel, en_computadora, desde_casa]
      description: Cómo quiere presentar el examen en la nueva fecha.
      x-casewright-is-told: true
assume:
  - days_between(now, fecha_examen) >= 1 && days_between(now, fecha_examen) <= 90
  - motivo != "falta_de_preparacion" || !tiene_comprobante
let:
  causa_medica: motivo == "salud" && tiene_comprobante
  procede: semanas_de_aplazamiento <= 26 && (causa_medica || (days_between(now, fecha_examen) >= 5 && cambios_previos < 2))
specs:
  - id: cambio-de-fecha
    text: El examen se puede posponer hasta 26 semanas. Hay que avisar con al menos 5 días y llevar menos de 2 cambios, salvo por motivos de salud con comprobante.
    rule:
      expect:
        cambio_permitido: procede
  - id: cuota
    text: El cambio es gratuito por salud con comprobante o si faltan 30 días o más. En los demás casos cuesta 650 pesos.
    rule:
      when: procede
      expect:
        cuota: "causa_medica || days_between(now, fecha_examen) >= 30 ? 0 : 650"
  - id: modalidad
    text: Desde casa solo se pueden presentar los niveles A2 y B1. En papel y en computadora se ofrecen todos.
    rule:
      expect:
        modalidad_disponible: modalidad_deseada != "desde_casa" || nivel in ["A2", "B1"]
