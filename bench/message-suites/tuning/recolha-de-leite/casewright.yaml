version: 1
product: Assistente interno de uma cooperativa leiteira. Os motoristas da recolha descrevem o que encontram no tanque do produtor e ficam a saber se podem carregar o leite.
language: pt-PT
now: 2026-06-24T05:30:00Z
input:
  type: object
  required: [mensagem, codigo_produtor, espaco_na_cisterna]
  properties:
    mensagem: { type: string, x-casewright-is-message: true }
    codigo_produtor: { type: string, pattern: "^PR-[0-9]{4}$" }
    espaco_na_cisterna:
      {
        type: integer,
        minimum: 500,
        maximum: 9000,
        multipleOf: 100,
        description: Litros que ainda cabem no camião,
        x-casewright-is-trusted: true,
      }
facts:
  type: object
  required: [temperatura, litros, aspeto, teste_antibioticos_positivo]
  properties:
    temperatura:
      {
        type: number,
        minimum: 2,
        maximum: 12,
        multipleOf: 0.5,
        description: "Temperatura do leite no tanque, em graus",
        x-casewright-is-told: true,
      }
    litros:
      {
        type: integer,
        minimum: 200,
        maximum: 6000,
        multipleOf: 10,
        description: Litros de leite no tanque,
        x-casewright-is-told: true,
      }
    aspeto: { enum: [normal, com_grumos, rosado], description: Aspeto do leite, x-casewright-is-told: true }
    teste_antibioticos_positivo:
      { type: boolean, description: O teste rápido acusou antibióticos, x-casewright-is-told: true }
let:
  conforme: temperatura <= 6 && aspeto == "normal" && !teste_antibioticos_positivo
specs:
  - id: carregar
    text: Só se carrega leite de aspeto normal, a 6 graus ou menos e com o teste de antibióticos negativo.
    rule:
      expect:
        pode_carregar: conforme
  - id: veterinario
    text: Se o teste der positivo ou o leite estiver rosado, avisa-se o veterinário da cooperativa.
    rule:
      expect:
        avisar_veterinario: teste_antibioticos_positivo || aspeto == "rosado"
  - id: segundo-camiao
    text: Quando o leite está conforme mas não cabe todo na cisterna, pede-se outro camião.
    rule:
      when: conforme
      expect:
        pedir_outro_camiao: litros > espaco_na_cisterna
