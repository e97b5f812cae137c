version: 1
product: Asistente de la oficina de becas de una universidad pública. Orienta a los estudiantes que quieren pedir una ayuda.
language: es-ES
now: 2026-09-07T09:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [estudios, nota_media, renta_familiar, familia_numerosa, vive_fuera, tiene_otra_beca]
  properties:
    estudios:
      enum: [grado, máster, doctorado]
      x-casewright-is-told: true
    nota_media:
      type: number
      minimum: 5
      maximum: 10
      multipleOf: 0.1
      description: Nota media del curso anterior, sobre 10.
      x-casewright-is-told: true
    renta_familiar:
      type: integer
      minimum: 8000
      maximum: 70000
      multipleOf: 500
      description: Ingresos anuales de toda la unidad familiar, en euros
      x-casewright-is-told: true
    familia_numerosa:
      type: boolean
      x-casewright-is-told: true
    vive_fuera:
      type: boolean
      description: ¿Reside fuera del domicilio familiar durante el curso por motivos de estudio?
      x-casewright-is-told: true
    tiene_otra_beca:
      type: boolean
      description: Ya tiene concedida otra beca para este curso, pública o privada. No cuentan las de movilidad.
      x-casewright-is-told: true
specs:
  - id: requisito-academico
    text: Se exige una media de 6 en grado, de 7 en máster y de 8 en doctorado.
    rule:
      expect:
        cumple_nota: 'nota_media >= {"grado": 6, "máster": 7, "doctorado": 8}[estudios]'
  - id: requisito-economico
    text: La renta familiar no puede superar los 30000 euros, o los 42000 en familias numerosas.
    rule:
      expect:
        cumple_renta: "renta_familiar <= (familia_numerosa ? 42000 : 30000)"
  - id: alojamiento
    text: Puede pedir la ayuda de alojamiento quien vive fuera de casa y no tiene otra beca.
    rule:
      expect:
        puede_pedir_alojamiento: vive_fuera && !tiene_otra_beca
