product: Atendente virtual do TerraViva, laboratório de análise de solo em Rio Verde (GO). Orienta o produtor rural sobre o envio de amostras, o pacote de análise e o preço.
language: pt-BR
now: 2026-07-13T13:00:00Z
timezone: America/Sao_Paulo
input: input.schema.json
facts:
  type: object
  required: [qtd_amostras, cultura, dias_desde_adubacao, amostra_umida]
  properties:
    qtd_amostras:
      {
        type: integer,
        minimum: 1,
        maximum: 80,
        description: Quantas amostras o produtor vai mandar,
        x-casewright-is-told: true,
      }
    cultura:
      {
        enum: [soja, milho, café, pastagem, hortaliças],
        description: O que vai ser plantado na área,
        x-casewright-is-told: true,
      }
    dias_desde_adubacao:
      {
        type: integer,
        minimum: 1,
        maximum: 300,
        description: Há quantos dias a área foi adubada pela última vez,
        x-casewright-is-told: true,
      }
    amostra_umida: { type: boolean, description: A terra coletada ainda está úmida, x-casewright-is-told: true }
let:
  completa: cultura in ["café", "hortaliças"]
specs:
  - id: carencia
    text: Área adubada há menos de 30 dias dá resultado errado, então o produtor deve esperar e coletar de novo.
    rule:
      expect:
        coletar_de_novo: dias_desde_adubacao < 30
  - id: pacote
    text: Pra café e hortaliças indicamos o pacote completo; pro resto, o básico.
    rule:
      expect:
        pacote: 'completa ? "completo" : "basico"'
  - id: preco
    text: O básico sai por R$ 45 a amostra e o completo por R$ 80. Cooperado, ou quem manda 25 amostras ou mais, tem 10% de desconto.
    rule:
      when: dias_desde_adubacao >= 30
      let:
        bruto: "qtd_amostras * (completa ? 80 : 45)"
      expect:
        total: "cooperado || qtd_amostras >= 25 ? bruto * 0.9 : bruto"
  - id: prazo
    text: O laudo sai em 5 dias úteis, ou em 8 se a amostra estiver úmida, por causa da secagem.
    rule:
      when: dias_desde_adubacao >= 30
      expect:
        prazo_dias_uteis: "amostra_umida ? 8 : 5"
